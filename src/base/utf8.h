/* UTF-8, whatever the locale. All text inside the program is in this encoding. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "puzzlegames/text.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_INVALID = 0x110000 };

/* Reads one code point and moves past it. A bad byte gives UTF8_INVALID; the NUL at the end
 * gives 0 and is not passed. */
uint32_t utf8_next(const char **cursor);
void utf8_add(Text *text, uint32_t code);
/* False for control characters, those that reorder text, and UTF8_INVALID. */
bool utf8_is_printable(uint32_t code);
/* Turns tabs and line ends into spaces, and whatever else is not printable into '?'. */
void utf8_make_printable(char *string);
/* Terminal columns, for one printable code point and for a string. */
int utf8_code_width(uint32_t code);
int utf8_width(const char *string);

#endif
