/* A growing string. Start with `Text text = {0}` and end with text_free or text_take. */
#ifndef PUZZLEGAMES_TEXT_H
#define PUZZLEGAMES_TEXT_H

#include "puzzlegames/api.h"
#include "puzzlegames/error.h"

#include <stdarg.h>
#include <stddef.h>

PUZZLEGAMES_BEGIN_API

typedef struct {
    char *bytes; /* NULL until something is added, then always NUL-terminated */
    size_t length;
    size_t capacity;
} Text;

void text_add(Text *text, const char *string);
void text_add_char(Text *text, char character);
void text_add_bytes(Text *text, const void *bytes, size_t count);
void text_addf(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_addv(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
/* Shortens the text to at most `length` bytes. */
void text_cut(Text *text, size_t length);
/* Never NULL; valid until the text changes. */
const char *text_string(const Text *text);
/* Hands the string to the caller, who frees it, and leaves the text empty. */
char *text_take(Text *text);
void text_free(Text *text);

PUZZLEGAMES_END_API

#endif
