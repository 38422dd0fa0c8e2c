/* uchardet, opened when a text needs it: it brings the C++ library, a mebibyte at every start. */
#ifndef BASE_CHARSET_GUESS_H
#define BASE_CHARSET_GUESS_H

#include <stddef.h>

/* Its name for the encoding of the bytes, taken `repeats` times over, to be freed with g_free.
 * Empty if it has none, or is not installed. */
char *charset_guess(const char *bytes, size_t count, size_t repeats);

#endif
