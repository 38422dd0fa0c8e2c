/* What may be shown of a text, and how wide it is. All text inside the program is UTF-8. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "puzzlegames/error.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* False for control characters, those that reorder text, and what is no character. */
bool utf8_is_printable(uint32_t code);
/* Turns tabs and line ends into spaces, and whatever else is not printable into '?'. */
void utf8_make_printable(char *string);
/* Each writes as many whole characters as fit in `size` bytes. */
void utf8_copy(char *buffer, size_t size, const char *string);
void utf8_format(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void utf8_vformat(char *buffer, size_t size, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);
/* Terminal columns, for one printable code point and for a string. */
int unichar_columns(uint32_t code);
int utf8_width(const char *string);
/* The bytes of the first line, when text is wrapped at `columns`. A line ends at a newline, at a
 * space, or between wide characters where their punctuation allows. It has one character at least.
 */
size_t utf8_line_length(const char *text, int columns);

#endif
