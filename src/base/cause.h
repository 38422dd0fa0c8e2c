/* Why a system call failed, in the player's language. */
#ifndef BASE_CAUSE_H
#define BASE_CAUSE_H

/* As strerror, which follows the language only where the C library's own catalogues are installed.
 * It is safe on any thread. */
const char *error_cause(int error_number);

#endif
