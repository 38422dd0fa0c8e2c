#include "ui/sokoban/play/clipboard.h"

#include "sokoban/formats/move_list.h"

#include <ctype.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

static void copy(Clipboard *self, const char *what, const char *text)
{
    app_copy(self->current->app, text);
    app_notice(self->current->app, TONE_GOOD, "Copied the %s.", what);
}

static void copy_board(Clipboard *self, const char *what, const Level *board)
{
    Collection *single = collection_of_level(board);
    Text text = {0};
    collection_write_text(single, FORMAT_SOK, &text, NULL, NULL);
    copy(self, what, text_string(&text));
    text_free(&text);
    collection_free(single);
}

static void copy_level(void *owner)
{
    Clipboard *self = owner;
    copy_board(self, "level", &self->current->start);
}

static void copy_position(void *owner)
{
    Clipboard *self = owner;
    copy_board(self, "position", current_board(self->current));
}

static void copy_moves(void *owner)
{
    Clipboard *self = owner;
    Text steps = {0};
    sokoban_write_attempt(current_game(self->current), &steps);
    copy(self, "moves", text_string(&steps));
    text_free(&steps);
}

static void copy_by_moves(void *owner)
{
    Clipboard *self = owner;
    copy(self, "solution", current_record(self->current)->by_moves.steps);
}

static void copy_by_pushes(void *owner)
{
    Clipboard *self = owner;
    copy(self, "solution", current_record(self->current)->by_pushes.steps);
}

void clipboard_offer_copy(Clipboard *self)
{
    const LevelRecord *record = current_record(self->current);
    const bool moved = sokoban_moves(sokoban_of(current_game(self->current))) > 0;
    const Choice choices[] = {
        {{"The level", 'x'}, copy_level},
        {{moved ? "This position" : NULL, 't'}, copy_position},
        {{moved ? "The moves so far" : NULL, 'f'}, copy_moves},
        {{record ? "Best by moves" : NULL, 'v'}, copy_by_moves},
        {{record ? "Best by pushes" : NULL, 'p'}, copy_by_pushes},
    };
    choices_offer(&self->choices, self->current->app, self,
                  (Dialog){.title = "Copy", .text = "To the clipboard, if the terminal allows it."},
                  choices, G_N_ELEMENTS(choices));
}

/* Each push is a move of its own, so that undo and redo can step through what was pasted. */
static void play_push_by_push(Clipboard *self, const char *spelled, size_t length)
{
    Text move = {0};
    for (size_t i = 0; i < length; i++) {
        text_add_char(&move, spelled[i]);
        if (isupper(spelled[i]) && i + 1 < length) {
            game_play(current_game(self->current), text_string(&move), NULL);
            text_cut(&move, 0);
        }
    }
    puzzle_play(self->current->puzzle, text_string(&move), NULL);
    text_free(&move);
}

/* A solution of the level is played from the start. Other moves go on from here if they can. */
static bool play_pasted_moves(Clipboard *self, MoveList *list, Error *error)
{
    Game *game = current_game(self->current);
    SokobanReplay replay;
    sokoban_replay(&self->current->start, list->steps, &replay, NULL, NULL);
    const bool solves = replay.moves_to_win > 0;
    list->steps[solves ? replay.moves_to_win : list->played] = '\0';
    if (!*list->steps)
        return error_set(error, "there are no moves and no level in it");
    if (solves || game_is_won(game) ||
        !sokoban_replay(current_board(self->current), list->steps, &replay, NULL, NULL)) {
        if (!sokoban_replay(&self->current->start, list->steps, &replay, NULL, error))
            return false;
        game_restart(game);
    }
    Text spelled = {0};
    sokoban_replay(current_board(self->current), list->steps, &replay, &spelled, NULL);
    puzzle_session(self->current->puzzle)->helped = true;
    play_push_by_push(self, text_string(&spelled),
                      replay.moves_to_win > 0 ? replay.moves_to_win : spelled.length);
    text_free(&spelled);
    return true;
}

static bool paste_moves(Clipboard *self, const char *text, Error *error)
{
    MoveList list = {0};
    const bool played =
        move_list_read_loosely(text, NULL, &list, error) && play_pasted_moves(self, &list, error);
    free(list.steps);
    return played;
}

static bool paste_levels(Clipboard *self, Collection *collection, Error *error)
{
    if (self->current->mode != PLAY_TEST)
        return self->current->context->play(self->current->context, collection, 0, error);
    collection_free(collection);
    return error_set(error, "a level cannot be pasted into a test");
}

void clipboard_paste(Clipboard *self, const char *text)
{
    Error error;
    Collection *collection = collection_parse(text, strlen(text), PASTED_NAME, &error);
    const bool used = collection ? paste_levels(self, collection, &error)
                                 : paste_moves(self, text, strchr(text, '#') ? NULL : &error);
    if (!used)
        app_notice(self->current->app, TONE_BAD, "Nothing was pasted: %s", error.message);
}
