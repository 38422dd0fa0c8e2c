/* Why something failed, in words fit to show. Lower layers fill one in; only cli and ui print it.
 */
#ifndef PUZZLEGAMES_ERROR_H
#define PUZZLEGAMES_ERROR_H

#include "puzzlegames/api.h"

#include <stdbool.h>
#include <stddef.h>

PUZZLEGAMES_BEGIN_API

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

typedef struct {
    char message[1024]; /* one line of UTF-8 without control characters */
} Error;

/* Both return false, so that "return error_set(...)" fails a function. `error` may be NULL. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
/* Puts "FILE:LINE: " before the message, or "FILE: " when `line` is 0. */
bool error_locate(Error *error, const char *file, size_t line);

PUZZLEGAMES_END_API

#endif
