#include "sokoban/formats/move_list.h"

#include "base/memory.h"
#include "sokoban/formats/run_length.h"
#include "sokoban/formats/span.h"

#include <glib.h>
#include <string.h>

#define STEPS "lurdLURD"
#define SYNTAX STEPS "0123456789()*"
#define SPACES " \t\r\n"

static bool refuse_character(const char *at, Error *error)
{
    if (*at == '[')
        return error_set(error, "the moves are a reverse-mode game, which is not supported");
    if (*at == '{')
        return error_set(error, "the moves are for several players, which is not supported");
    const char *end = g_utf8_find_next_char(at, NULL);
    return error_set(error, "'%.*s' is not a move; moves are l, u, r and d", (int)(end - at), at);
}

/* Lines are joined first, because a break can fall inside a count. */
static bool expand(const char *text, Text *plain, Error *error)
{
    g_auto(Text) joined = {0};
    size_t marks = 0;
    for (; *text; text++) {
        marks += *text == '*';
        if (!strchr(SPACES, *text))
            text_add_char(&joined, *text);
    }
    size_t size = 0;
    if (!run_length_measure(text_string(&joined), joined.length, &size, error))
        return false;
    if (size > (size_t)MOVE_LIST_MAX_MOVES + (marks > 0))
        return error_set(error, "the list is longer than the limit of 10 million moves");
    return run_length_expand(text_string(&joined), joined.length, size, plain, error);
}

static bool take_steps(Text *plain, MoveList *list, Error *error)
{
    const size_t played = strcspn(text_string(plain), "*");
    if (played < plain->length) {
        char *mark = plain->bytes + played;
        if (strchr(mark + 1, '*'))
            return error_set(error, "the moves have more than one '*'");
        memmove(mark, mark + 1, plain->length - played);
    }
    *list = (MoveList){.steps = text_take(plain), .played = played};
    return true;
}

static bool read_from(const char *text, const char *start, const char *name, MoveList *list,
                      Error *error)
{
    const char *stranger = start + strspn(start, SYNTAX SPACES);
    g_auto(Text) plain = {0};
    const bool read = *stranger ? refuse_character(stranger, error)
                                : expand(start, &plain, error) && take_steps(&plain, list, error);
    if (!read && name)
        error_locate(error, name, 1 + span_count((Span){text, *stranger ? stranger : start}, '\n'));
    return read;
}

bool move_list_read(const char *text, const char *name, MoveList *list, Error *error)
{
    return read_from(text, text, name, list, error);
}

static bool holds_only_moves(const char *start, const char *end)
{
    return start + strspn(start, SYNTAX SPACES "[]{}") >= end;
}

/* Only a first line is taken for a title, so that a typing error further on is still reported. */
static const char *skip_title(const char *text)
{
    const char *line = text + strspn(text, SPACES);
    const char *end = line + strcspn(line, "\n");
    if (holds_only_moves(line, end))
        return text;
    const char *colon = memchr(line, ':', (size_t)(end - line));
    if (colon && holds_only_moves(colon + 1, end) && colon + strcspn(colon, STEPS) < end)
        return colon + 1;
    return end[strspn(end, SPACES)] ? end : text;
}

bool move_list_read_loosely(const char *text, const char *name, MoveList *list, Error *error)
{
    return read_from(text, skip_title(text), name, list, error);
}
