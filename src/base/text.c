#include "puzzlegames/text.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Lengthens the text by `count` bytes and returns the first of them. */
static char *extend(Text *text, size_t count)
{
    if (text->length + count >= text->capacity) {
        text->capacity = MAX(text->length + count + 1, MAX(2 * text->capacity, 16));
        text->bytes = g_realloc(text->bytes, text->capacity);
    }
    char *added = text->bytes + text->length;
    text->length += count;
    text->bytes[text->length] = '\0';
    return added;
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_char(Text *text, char character)
{
    *extend(text, 1) = character;
}

void text_add_bytes(Text *text, const void *bytes, size_t count)
{
    if (count > 0)
        memcpy(extend(text, count), bytes, count);
}

void text_addf(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_addv(text, format, arguments);
    va_end(arguments);
}

void text_addv(Text *text, const char *format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    const int count = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    if (count > 0)
        vsnprintf(extend(text, (size_t)count), (size_t)count + 1, format, arguments);
}

void text_cut(Text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

const char *text_string(const Text *text)
{
    return text->bytes ? text->bytes : "";
}

char *text_take(Text *text)
{
    char *string = text->bytes ? text->bytes : g_malloc0(1);
    *text = (Text){0};
    return string;
}

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){0};
}
