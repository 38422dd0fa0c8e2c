#include "base/utf8.h"

#include <glib.h>
#include <string.h>

/* A bad byte counts as one character. */
static size_t length_of(gunichar code)
{
    return g_unichar_validate(code) ? (size_t)g_unichar_to_utf8(code, NULL) : 1;
}

bool utf8_is_printable(uint32_t code)
{
    const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    const bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return !control && !reorders && g_unichar_validate(code);
}

void utf8_make_printable(char *string)
{
    char *out = string;
    for (const char *in = string; *in;) {
        const gunichar code = g_utf8_get_char_validated(in, -1);
        const size_t length = length_of(code);
        if (utf8_is_printable(code)) {
            memmove(out, in, length);
            out += length;
        } else {
            *out++ = code == '\t' || code == '\n' || code == '\r' ? ' ' : '?';
        }
        in += length;
    }
    *out = '\0';
}

void utf8_copy(char *buffer, size_t size, const char *string)
{
    if (g_strlcpy(buffer, string, size) < size)
        return;
    const char *cut = g_utf8_find_prev_char(string, string + size);
    buffer[cut ? cut - string : 0] = '\0';
}

void utf8_vformat(char *buffer, size_t size, const char *format, va_list arguments)
{
    g_autofree char *whole = g_strdup_vprintf(format, arguments);
    utf8_copy(buffer, size, whole);
}

void utf8_format(char *buffer, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    utf8_vformat(buffer, size, format, arguments);
    va_end(arguments);
}

int unichar_columns(uint32_t code)
{
    if (code < 0x80 || !g_unichar_validate(code))
        return 1;
    return g_unichar_iszerowidth(code) ? 0 : 1 + g_unichar_iswide(code);
}

int utf8_width(const char *string)
{
    int width = 0;
    while (*string) {
        const gunichar code = g_utf8_get_char_validated(string, -1);
        width += unichar_columns(code);
        string += length_of(code);
    }
    return width;
}

static bool may_start_line(gunichar glyph)
{
    switch (g_unichar_break_type(glyph)) {
    case G_UNICODE_BREAK_CLOSE_PUNCTUATION:
    case G_UNICODE_BREAK_CLOSE_PARANTHESIS:
    case G_UNICODE_BREAK_EXCLAMATION:
    case G_UNICODE_BREAK_INFIX_SEPARATOR:
    case G_UNICODE_BREAK_NON_STARTER:
    case G_UNICODE_BREAK_INSEPARABLE:
    case G_UNICODE_BREAK_COMBINING_MARK:
        return false;
    default:
        return g_unichar_type(glyph) != G_UNICODE_FINAL_PUNCTUATION;
    }
}

static bool may_end_line(gunichar glyph)
{
    return g_unichar_break_type(glyph) != G_UNICODE_BREAK_OPEN_PUNCTUATION &&
           g_unichar_type(glyph) != G_UNICODE_INITIAL_PUNCTUATION;
}

/* At a space, and beside a wide character, as those scripts have no spaces. */
static bool may_break_between(gunichar before, gunichar after)
{
    return after == ' ' ||
           (before != ' ' && (unichar_columns(before) == 2 || unichar_columns(after) == 2) &&
            may_end_line(before) && may_start_line(after));
}

size_t utf8_line_length(const char *text, int columns)
{
    size_t length = 0;
    size_t last_break = 0;
    for (gunichar before = 0; text[length] && text[length] != '\n';) {
        const gunichar code = g_utf8_get_char_validated(text + length, -1);
        if (may_break_between(before, code))
            last_break = length;
        columns -= unichar_columns(code);
        if (columns < 0 && length > 0)
            return last_break > 0 ? last_break : length;
        length += length_of(code);
        before = code;
    }
    return length;
}
