/* A stretch of a longer text, which is how the readers look at lines without copying them. */
#ifndef SOKOBAN_FORMATS_SPAN_H
#define SOKOBAN_FORMATS_SPAN_H

#include "puzzlegames/text.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *start;
    const char *end; /* just past the last byte */
} Span;

static inline size_t span_length(Span span)
{
    return (size_t)(span.end - span.start);
}

static inline bool span_is_empty(Span span)
{
    return span.start == span.end;
}

Span span_of(const char *string);
Span span_of_text(const Text *text);
/* Takes the first line off `*rest`, and returns it without its newline or trailing blanks. */
Span span_next_line(Span *rest);
Span span_trimmed(Span span);
size_t span_count(Span span, char character);
/* Ignores the case of ASCII letters. */
bool span_starts_with(Span span, const char *start);
/* Whether the line is "KEY: value" or "KEY=value", in any case. `value` may be NULL. */
bool span_has_key(Span line, const char *key, Span *value);

/* Adds the span without anything that could steer a terminal. Newlines become spaces. */
void span_add_printable(Span span, Text *text);
/* Frees `*string` and puts the span there, trimmed and printable. */
void span_store(Span span, char **string);

#endif
