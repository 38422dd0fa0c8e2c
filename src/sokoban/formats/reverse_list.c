#include "sokoban/formats/reverse_list.h"

#include "base/memory.h"
#include "base/translate.h"
#include "sokoban/formats/run_length.h"
#include "sokoban/rules/direction.h"

#include <glib.h>
#include <stdint.h>
#include <string.h>

#define SPACES " \t\r\n"

bool is_reverse_list(const char *text)
{
    return text[strspn(text, SPACES "*")] == '[';
}

static bool expand(const char *text, Text *plain, Error *error)
{
    const char *stranger = text + strspn(text, WALK_STEPS PUSH_STEPS SPACES "0123456789()[]*");
    if (*stranger)
        return error_set(error, _("'%.*s' is not a move; moves are l, u, r and d"),
                         (int)(g_utf8_find_next_char(stranger, NULL) - stranger), stranger);
    g_auto(Text) joined = {0};
    for (; *text; text++)
        if (!strchr(SPACES, *text))
            text_add_char(&joined, *text);
    size_t size = 0;
    if (!run_length_measure(text_string(&joined), joined.length, &size, error))
        return false;
    if (size > MOVE_LIST_MAX_MOVES)
        return error_set(error, _("the list is longer than the limit of 10 million moves"));
    return run_length_expand(text_string(&joined), joined.length, size, plain, error);
}

bool reverse_list_read(const char *text, MoveList *list, Error *error)
{
    g_auto(Text) plain = {0};
    g_auto(Text) steps = {0};
    if (!expand(text, &plain, error))
        return false;
    size_t played = SIZE_MAX;
    bool jumping = false;
    for (const char *at = text_string(&plain); *at; at++) {
        if (*at == '*' && played != SIZE_MAX)
            return error_set(error, _("the moves have more than one '*'"));
        if (*at == (jumping ? '[' : ']'))
            return error_set(error, _("the brackets of a jump do not match"));
        if (*at == '*')
            played = steps.length;
        else if (*at == '[' || *at == ']')
            jumping = !jumping;
        else
            text_add_char(&steps, (char)(jumping ? step_spelled_with(*at, JUMP_STEPS) : *at));
    }
    if (jumping)
        return error_set(error, _("the brackets of a jump do not match"));
    *list = (MoveList){.played = MIN(played, steps.length), .reverse = true};
    list->steps = text_take(&steps);
    return true;
}

void reverse_list_write(const char *steps, size_t played, Text *text)
{
    bool jumping = true;
    text_add_char(text, '[');
    for (size_t i = 0; steps[i]; i++) {
        const bool jumps = step_is_jump(steps[i]);
        if (jumping && !jumps)
            text_add_char(text, ']');
        if (i == played)
            text_add_char(text, '*');
        if (jumps && !jumping)
            text_add_char(text, '[');
        jumping = jumps;
        text_add_char(text, (char)(jumps ? step_spelled_with(steps[i], WALK_STEPS) : steps[i]));
    }
    if (jumping)
        text_add_char(text, ']');
}
