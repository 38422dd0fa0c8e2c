#include "puzzlegames/game.h"

#include "game/history.h"

#include <glib.h>
#include <stdlib.h>

struct Game {
    const GameRules *rules;
    char *start;
    void *state;
    History history;
    Text played; /* where the rules spell out each move */
};

Game *game_new(const GameRules *rules, const char *start, Error *error)
{
    void *state = rules->read(start, error);
    if (!state)
        return NULL;
    Text position = {0};
    rules->write(state, &position);
    Game *game = g_new0(Game, 1);
    *game = (Game){.rules = rules, .start = text_take(&position), .state = state};
    return game;
}

void game_free(Game *game)
{
    if (!game)
        return;
    game->rules->destroy(game->state);
    history_free(&game->history);
    text_free(&game->played);
    free(game->start);
    free(game);
}

static bool is_restart(const Game *game, size_t index)
{
    return g_str_equal(history_entry(&game->history, index), GAME_RESTART);
}

static bool apply(Game *game, const char *move, Error *error)
{
    text_cut(&game->played, 0);
    return game->rules->apply(game->state, move, &game->played, error);
}

/* Makes the state agree with the history by playing the present attempt from the start. */
static void replay(Game *game)
{
    game->rules->destroy(game->state);
    game->state = game->rules->read(game->start, NULL);
    for (size_t i = game_attempt_start(game); i < game->history.played; i++)
        apply(game, history_entry(&game->history, i), NULL);
}

bool game_play(Game *game, const char *move, Error *error)
{
    if (g_str_equal(move, GAME_RESTART))
        return game_restart(game) || error_set(error, "there is nothing to restart");
    if (game_is_won(game))
        return error_set(error, "the game is over");
    if (*move == '\0')
        return error_set(error, "the move is empty");
    if (!apply(game, move, error))
        return false;
    history_add(&game->history, text_string(&game->played));
    return true;
}

bool game_undo(Game *game)
{
    if (game->history.played == 0)
        return false;
    const size_t last = --game->history.played;
    if (game->rules->revert && !is_restart(game, last))
        game->rules->revert(game->state, history_entry(&game->history, last));
    else
        replay(game);
    return true;
}

bool game_redo(Game *game)
{
    if (game->history.played == game->history.length)
        return false;
    const size_t next = game->history.played++;
    if (is_restart(game, next))
        replay(game);
    else
        apply(game, history_entry(&game->history, next), NULL);
    return true;
}

bool game_restart(Game *game)
{
    if (game->history.played == 0 || is_restart(game, game->history.played - 1))
        return false;
    history_add(&game->history, GAME_RESTART);
    replay(game);
    return true;
}

void game_seek(Game *game, size_t played)
{
    if (played > game->history.length || played == game->history.played)
        return;
    game->history.played = played;
    replay(game);
}

bool game_is_won(const Game *game)
{
    return game->rules->is_won(game->state);
}

void game_write_position(const Game *game, Text *position)
{
    game->rules->write(game->state, position);
}

void game_list_moves(const Game *game, Text *moves)
{
    if (!game_is_won(game))
        game->rules->list_moves(game->state, moves);
}

const GameRules *game_rules(const Game *game)
{
    return game->rules;
}

const char *game_start(const Game *game)
{
    return game->start;
}

const void *game_state(const Game *game)
{
    return game->state;
}

size_t game_history_length(const Game *game)
{
    return game->history.length;
}

size_t game_history_played(const Game *game)
{
    return game->history.played;
}

size_t game_attempt_start(const Game *game)
{
    size_t start = game->history.played;
    while (start > 0 && !is_restart(game, start - 1))
        start--;
    return start;
}

const char *game_history_entry(const Game *game, size_t index)
{
    return history_entry(&game->history, index);
}
