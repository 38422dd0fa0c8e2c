#include "base/utf8.h"

#include <glib.h>
#include <string.h>
#include <wchar.h>

uint32_t utf8_next(const char **cursor)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)*cursor;
    const uint8_t lead = bytes[0];
    if (lead == 0)
        return 0;
    (*cursor)++;
    if (lead < 0x80)
        return lead;
    if (lead < 0xC0 || lead >= 0xF8)
        return UTF8_INVALID;

    const int extra = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    uint32_t code = lead & (0x3FU >> extra);
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return UTF8_INVALID;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    if (code < least[extra] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return UTF8_INVALID;
    *cursor += extra;
    return code;
}

void utf8_add(Text *text, uint32_t code)
{
    static const uint32_t lead[] = {0, 0xC0, 0xE0, 0xF0};
    const int extra = code >= 0x10000 ? 3 : code >= 0x800 ? 2 : code >= 0x80 ? 1 : 0;
    text_add_char(text, (char)(lead[extra] | code >> 6 * extra));
    for (int i = extra - 1; i >= 0; i--)
        text_add_char(text, (char)(0x80 | (code >> 6 * i & 0x3F)));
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
        const size_t length = g_unichar_validate(code) ? (size_t)g_utf8_skip[(uint8_t)*in] : 1;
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

int utf8_code_width(uint32_t code)
{
    const int width = code < 0x80 ? 1 : wcwidth((wchar_t)code);
    return width < 0 ? 1 : width;
}

int utf8_width(const char *string)
{
    int width = 0;
    while (*string)
        width += utf8_code_width(utf8_next(&string));
    return width;
}
