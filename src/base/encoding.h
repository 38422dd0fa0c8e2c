/* Text files as editors save them: UTF-8, or whatever a byte order mark or an XML declaration names
 * or uchardet recognises, with any line ends. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "puzzlegames/error.h"
#include "puzzlegames/text.h"

#include <stdbool.h>
#include <stddef.h>

/* Adds the bytes to `text` as UTF-8 with LF line ends and no NUL. Fails if they are binary. */
bool encoding_to_utf8(const void *bytes, size_t count, Text *text, Error *error);

/* A change to the text that encoding_to_utf8 gives: `text` takes the place of start to end - 1. */
typedef struct {
    size_t start;
    size_t end;
    const char *text;
} TextChange;

/* Adds the bytes to `changed` with the changes made in their own encoding and line ends, and all
 * else as it was. The changes must be in order and must not overlap. */
bool encoding_change(const void *bytes, size_t count, const TextChange *changes,
                     size_t change_count, Text *changed, Error *error);

#endif
