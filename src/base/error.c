#include "puzzlegames/error.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_FILE_NAME = 600 };

bool error_set(Error *error, const char *format, ...)
{
    if (!error)
        return false;
    Error fresh; /* the arguments may point into the old message */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    utf8_make_printable(fresh.message);
    *error = fresh;
    return false;
}

bool error_locate(Error *error, const char *file, size_t line)
{
    if (!error)
        return false;
    /* A very long name loses its start, so that the cause always fits. */
    const size_t length = strlen(file);
    const size_t cut = length > LONGEST_FILE_NAME ? length - LONGEST_FILE_NAME : 0;
    const char *dots = cut ? "..." : "";
    if (line == 0)
        return error_set(error, "%s%s: %s", dots, file + cut, error->message);
    return error_set(error, "%s%s:%zu: %s", dots, file + cut, line, error->message);
}
