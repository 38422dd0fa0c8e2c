#include "sokoban/formats/span.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool is_blank(char character)
{
    return character == ' ' || character == '\t' || character == '\n' || character == '\f';
}

static Span trimmed_at_end(Span span)
{
    while (span.end > span.start && is_blank(span.end[-1]))
        span.end--;
    return span;
}

Span span_of(const char *string)
{
    return (Span){string, string + strlen(string)};
}

Span span_of_text(const Text *text)
{
    const char *start = text_string(text);
    return (Span){start, start + text->length};
}

Span span_next_line(Span *rest)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF"; /* left where files were joined */
    const char *newline = memchr(rest->start, '\n', span_length(*rest));
    Span line = {rest->start, newline ? newline : rest->end};
    rest->start = newline ? newline + 1 : rest->end;
    if (span_starts_with(line, byte_order_mark))
        line.start += strlen(byte_order_mark);
    return trimmed_at_end(line);
}

Span span_trimmed(Span span)
{
    while (span.start < span.end && is_blank(*span.start))
        span.start++;
    return trimmed_at_end(span);
}

size_t span_count(Span span, char character)
{
    size_t count = 0;
    for (const char *found; !span_is_empty(span); span.start = found + 1, count++)
        if (!(found = memchr(span.start, character, span_length(span))))
            break;
    return count;
}

bool span_starts_with(Span span, const char *start)
{
    if (span_is_empty(span) || (*span.start | ' ') != (*start | ' '))
        return false; /* the usual case, decided without a call */
    const size_t length = strlen(start);
    return span_length(span) >= length && strncasecmp(span.start, start, length) == 0;
}

bool span_has_key(Span line, const char *key, Span *value)
{
    line = span_trimmed(line);
    if (!span_starts_with(line, key))
        return false;
    const Span rest = span_trimmed((Span){line.start + strlen(key), line.end});
    if (!span_starts_with(rest, ":") && !span_starts_with(rest, "="))
        return false;
    if (value)
        *value = span_trimmed((Span){rest.start + 1, rest.end});
    return true;
}

void span_add_printable(Span span, Text *text)
{
    if (span_is_empty(span))
        return;
    size_t start = text->length;
    text_add_bytes(text, span.start, span_length(span));
    while (text->bytes[start] >= ' ' && text->bytes[start] <= '~')
        start++;
    utf8_make_printable(text->bytes + start);
    text_cut(text, start + strlen(text->bytes + start));
}

void span_store(Span span, char **string)
{
    Text text = {0};
    span_add_printable(span_trimmed(span), &text);
    free(*string);
    *string = text_take(&text);
}
