/* Copying levels and moves, and playing those that are pasted. */
#include "ui/sokoban/play/play_state.h"

#include "sokoban/formats/move_list.h"

#include <ctype.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

static void copy(SokobanPlay *play, const char *what, const char *text)
{
    app_copy(play->app, text);
    app_notice(play->app, TONE_GOOD, "Copied the %s.", what);
}

static void copy_board(SokobanPlay *play, const char *what, const Level *board)
{
    Collection *single = play_collection_of(board);
    Text text = {0};
    collection_write_text(single, FORMAT_SOK, &text, NULL, NULL);
    copy(play, what, text_string(&text));
    text_free(&text);
    collection_free(single);
}

static void copy_level(SokobanPlay *play)
{
    copy_board(play, "level", &play->start);
}

static void copy_position(SokobanPlay *play)
{
    copy_board(play, "position", play_board(play));
}

static void copy_moves(SokobanPlay *play)
{
    Text steps = {0};
    sokoban_write_attempt(puzzle_game(play->puzzle), &steps);
    copy(play, "moves", text_string(&steps));
    text_free(&steps);
}

static void copy_by_moves(SokobanPlay *play)
{
    copy(play, "solution", play_record(play)->by_moves.steps);
}

static void copy_by_pushes(SokobanPlay *play)
{
    copy(play, "solution", play_record(play)->by_pushes.steps);
}

void play_offer_copy(SokobanPlay *play)
{
    const LevelRecord *record = play_record(play);
    const bool moved = sokoban_moves(sokoban_of(puzzle_game(play->puzzle))) > 0;
    const Offer offers[] = {
        {{"The level", 'x'}, copy_level},
        {{moved ? "This position" : NULL, 't'}, copy_position},
        {{moved ? "The moves so far" : NULL, 'f'}, copy_moves},
        {{record ? "Best by moves" : NULL, 'v'}, copy_by_moves},
        {{record ? "Best by pushes" : NULL, 'p'}, copy_by_pushes},
    };
    play_offer(play,
               (Dialog){.title = "Copy", .text = "To the clipboard, if the terminal allows it."},
               offers, G_N_ELEMENTS(offers));
}

/* Each push is a move of its own, so that undo and redo can step through what was pasted. */
static void play_push_by_push(SokobanPlay *play, const char *spelled, size_t length)
{
    Text move = {0};
    for (size_t i = 0; i < length; i++) {
        text_add_char(&move, spelled[i]);
        if (isupper(spelled[i]) && i + 1 < length) {
            game_play(puzzle_game(play->puzzle), text_string(&move), NULL);
            text_cut(&move, 0);
        }
    }
    puzzle_play(play->puzzle, text_string(&move), NULL);
    text_free(&move);
}

/* A solution of the level is played from the start. Other moves go on from here if they can. */
static bool play_pasted_moves(SokobanPlay *play, MoveList *list, Error *error)
{
    Game *game = puzzle_game(play->puzzle);
    SokobanReplay replay;
    sokoban_replay(&play->start, list->steps, &replay, NULL, NULL);
    const bool solves = replay.moves_to_win > 0;
    list->steps[solves ? replay.moves_to_win : list->played] = '\0';
    if (!*list->steps)
        return error_set(error, "there are no moves and no level in it");
    if (solves || game_is_won(game) ||
        !sokoban_replay(play_board(play), list->steps, &replay, NULL, NULL)) {
        if (!sokoban_replay(&play->start, list->steps, &replay, NULL, error))
            return false;
        game_restart(game);
    }
    Text spelled = {0};
    sokoban_replay(play_board(play), list->steps, &replay, &spelled, NULL);
    puzzle_session(play->puzzle)->helped = true;
    play_push_by_push(play, text_string(&spelled),
                      replay.moves_to_win > 0 ? replay.moves_to_win : spelled.length);
    text_free(&spelled);
    return true;
}

static bool paste_moves(SokobanPlay *play, const char *text, Error *error)
{
    MoveList list = {0};
    const bool played =
        move_list_read_loosely(text, NULL, &list, error) && play_pasted_moves(play, &list, error);
    free(list.steps);
    return played;
}

static bool paste_levels(SokobanPlay *play, Collection *collection, Error *error)
{
    if (!play->is_test)
        return sokoban_screen_open(play->app, collection, 0, error);
    collection_free(collection);
    return error_set(error, "a level cannot be pasted into a test");
}

void play_paste(void *data, const char *text)
{
    SokobanPlay *play = data;
    Error error;
    Collection *collection = collection_parse(text, strlen(text), PASTED_NAME, &error);
    const bool used = collection ? paste_levels(play, collection, &error)
                                 : paste_moves(play, text, strchr(text, '#') ? NULL : &error);
    if (!used)
        app_notice(play->app, TONE_BAD, "Nothing was pasted: %s", error.message);
}
