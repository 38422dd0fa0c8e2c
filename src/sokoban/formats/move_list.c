#include "sokoban/formats/move_list.h"

#include "base/memory.h"
#include "base/translate.h"
#include "sokoban/formats/run_length.h"
#include "sokoban/formats/solver_notes.h"
#include "sokoban/formats/span.h"

#include <glib.h>
#include <string.h>

static bool refuse_character(const char *at, Error *error)
{
    if (*at == '[')
        return error_set(error,
                         _("the moves are a reverse-mode game, and forward moves are needed"));
    if (*at == '{')
        return error_set(error, _("the moves are for several players, which is not supported"));
    const char *end = g_utf8_find_next_char(at, NULL);
    return error_set(error, _("'%.*s' is not a move; moves are l, u, r and d"), (int)(end - at),
                     at);
}

/* Lines are joined first, because a break can fall inside a count. */
static bool expand(const char *text, Text *plain, Error *error)
{
    g_auto(Text) joined = {0};
    size_t marks = 0;
    for (; *text; text++) {
        marks += *text == '*';
        if (!strchr(MOVE_LIST_SPACES, *text))
            text_add_char(&joined, *text);
    }
    size_t size = 0;
    if (!run_length_measure(text_string(&joined), joined.length, &size, error))
        return false;
    if (size > (size_t)MOVE_LIST_MAX_MOVES + (marks > 0))
        return error_set(error, _("the list is longer than the limit of 10 million moves"));
    return run_length_expand(text_string(&joined), joined.length, size, plain, error);
}

static bool take_steps(Text *plain, MoveList *list, Error *error)
{
    const size_t played = strcspn(text_string(plain), "*");
    if (played < plain->length) {
        char *mark = plain->bytes + played;
        if (strchr(mark + 1, '*'))
            return error_set(error, _("the moves have more than one '*'"));
        memmove(mark, mark + 1, plain->length - played);
    }
    *list = (MoveList){.steps = text_take(plain), .played = played};
    return true;
}

bool move_list_read(const char *text, const char *name, MoveList *list, Error *error)
{
    const char *start = text + strspn(text, MOVE_LIST_SPACES);
    const char *stranger = start + strspn(start, MOVE_LIST_SYNTAX MOVE_LIST_SPACES);
    g_auto(Text) plain = {0};
    const bool read = *stranger ? refuse_character(stranger, error)
                                : expand(start, &plain, error) && take_steps(&plain, list, error);
    if (!read && name)
        error_locate(error, name, 1 + span_count((Span){text, *stranger ? stranger : start}, '\n'));
    return read;
}

bool move_list_read_loosely(const char *text, const char *name, MoveList *list, Error *error)
{
    g_autofree char *moves = g_strdup(text);
    const size_t second_list = solver_notes_blank(moves);
    if (second_list > 0) {
        error_set(error, _("a second list of moves starts here; give one at a time"));
        return name && error_locate(error, name, second_list);
    }
    if (strpbrk(moves, MOVE_LIST_STEPS) || !text[strspn(text, MOVE_LIST_SPACES)])
        return move_list_read(moves, name, list, error);
    error_set(error, _("there are no moves in it; moves are l, u, r and d"));
    return name && error_locate(error, name, 0);
}
