#include "ui/sokoban/play/clipboard.h"

#include "base/memory.h"
#include "base/translate.h"
#include "play/attempts.h"
#include "sokoban/formats/entries.h"
#include "sokoban/formats/reverse_list.h"
#include "ui/sokoban/common/paste.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

static void copy(CurrentLevel *current, const char *done, const char *text)
{
    app_copy(current->app, text);
    app_notice(current->app, TONE_GOOD, "%s", done);
}

static void copy_board(CurrentLevel *current, const char *done, const Level *board)
{
    g_autoptr(Collection) single = collection_of_level(board);
    g_auto(Text) text = {0};
    collection_write_text(single, FORMAT_SOK, &text, NULL, NULL);
    copy(current, done, text_string(&text));
}

static void copy_level(void *owner)
{
    CurrentLevel *current = owner;
    copy_board(current, _("Copied the level."), &current->start);
}

static void copy_position(void *owner)
{
    copy_board(owner, _("Copied the position."), current_board(owner));
}

static void copy_moves(void *owner)
{
    g_auto(Text) steps = {0};
    sokoban_write_attempt(current_game(owner), &steps);
    copy(owner, _("Copied the moves."), text_string(&steps));
}

static void copy_by_moves(void *owner)
{
    copy(owner, _("Copied the solution."), current_record(owner)->by_moves.steps);
}

static void copy_by_pushes(void *owner)
{
    copy(owner, _("Copied the solution."), current_record(owner)->by_pushes.steps);
}

void clipboard_offer_copy(CurrentLevel *current)
{
    const LevelRecord *record = current_record(current);
    const bool moved = sokoban_moves(sokoban_of(current_game(current))) > 0;
    const Choice choices[] = {
        {{_("The level"), 'x'}, copy_level},
        {{moved ? _("This position") : NULL, 't'}, copy_position},
        {{moved ? _("The moves so far") : NULL, 'f'}, copy_moves},
        {{record ? _("Best by moves") : NULL, 'v'}, copy_by_moves},
        {{record ? _("Best by pushes") : NULL, 'p'}, copy_by_pushes},
    };
    current_offer(current,
                  (Dialog){.title = _("Copy"),
                           .text = _("To the clipboard, if the terminal allows it."),
                           .owner = current},
                  choices, G_N_ELEMENTS(choices));
}

/* It stands where its list has the star, and the rest can be redone. */
static bool open_saved_game(CurrentLevel *current, const MoveList *list, Error *error)
{
    g_auto(Snapshot) line = {.helped = true};
    if (!snapshot_read_moves(&line, &current->start, list->steps, error))
        return false;
    line.played = MIN(line.played, list->played);
    branches_open(&current->branches, &line);
    puzzle_touch(current->puzzle);
    return true;
}

/* A solution of the level is played from the start. Other moves go on from here if they can. */
static bool play_pasted_moves(CurrentLevel *current, MoveList *list, Error *error)
{
    Game *game = current_game(current);
    SokobanReplay replay;
    sokoban_replay(&current->start, list->steps, &replay, NULL, NULL);
    const bool solves = replay.moves_to_win > 0;
    if (list->played < (solves ? replay.moves_to_win : strlen(list->steps)))
        return open_saved_game(current, list, error);
    if (solves)
        list->steps[replay.moves_to_win] = '\0';
    if (!*list->steps)
        return error_set(error, _("there are no moves and no level in it"));
    if (solves || game_is_won(game) ||
        !sokoban_replay(current_board(current), list->steps, &replay, NULL, NULL)) {
        if (!sokoban_replay(&current->start, list->steps, &replay, NULL, error))
            return false;
        attempts_restart(puzzle_session(current->puzzle));
    }
    g_auto(Text) spelled = {0};
    sokoban_replay(current_board(current), list->steps, &replay, &spelled, NULL);
    puzzle_session(current->puzzle)->helped = true;
    text_cut(&spelled, replay.moves_to_win > 0 ? replay.moves_to_win : spelled.length);
    current_finish(current, text_string(&spelled));
    return true;
}

static bool play_in_reverse(CurrentLevel *current, const char *text, Error *error)
{
    g_auto(Snapshot) line = {.helped = true};
    if (!snapshot_read_moves(&line, &current->start, text, error))
        return false;
    current->open_opposite(current, &line);
    return true;
}

void clipboard_paste(CurrentLevel *current, const char *text)
{
    Error error;
    MoveList list = {0};
    g_autoptr(Collection) levels = paste_read_levels(current->app, text, PASTED_NAME, &error);
    /* Text with walls was meant as a level, so it keeps the level's error. */
    Error *moves_error = strchr(text, '#') ? NULL : &error;
    bool used;
    if (!levels && is_reverse_list(text))
        used = paste_read_reverse_moves(current->app, text, &list, moves_error) &&
               play_in_reverse(current, text, moves_error);
    else if (!levels)
        used = paste_read_moves(current->app, text, &list, moves_error) &&
               play_pasted_moves(current, &list, moves_error);
    else if (current->mode == PLAY_TEST)
        used = error_set(&error, _("a level cannot be pasted into a test"));
    else
        used = current->context->play(current->context, g_steal_pointer(&levels), 0, &error);
    if (!used)
        app_notice(current->app, TONE_BAD, _("Nothing was pasted: %s"), error.message);
    free(list.steps);
}
