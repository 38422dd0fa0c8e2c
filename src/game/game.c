#include "puzzlegames/game.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

struct Game {
    const GameRules *rules;
    char *start;
    void *state;
    Text entries;    /* the history, with a NUL after each entry */
    GArray *offsets; /* of size_t: where each entry starts */
    size_t played;   /* how many entries are in effect; the rest can be redone */
    Text move;       /* where the rules spell out each move */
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
    game->offsets = g_array_new(false, false, sizeof(size_t));
    return game;
}

void game_free(Game *game)
{
    if (!game)
        return;
    game->rules->destroy(game->state);
    text_free(&game->entries);
    g_array_unref(game->offsets);
    text_free(&game->move);
    free(game->start);
    free(game);
}

/* Replaces the entries that could be redone. */
static void add_entry(Game *game, const char *entry)
{
    if (game->played < game->offsets->len)
        text_cut(&game->entries, g_array_index(game->offsets, size_t, game->played));
    g_array_set_size(game->offsets, (guint)++game->played);
    g_array_index(game->offsets, size_t, game->played - 1) = game->entries.length;
    text_add_bytes(&game->entries, entry, strlen(entry) + 1);
}

static bool is_restart(const Game *game, size_t index)
{
    return g_str_equal(game_history_entry(game, index), GAME_RESTART);
}

static bool apply(Game *game, const char *move, Error *error)
{
    text_cut(&game->move, 0);
    return game->rules->apply(game->state, move, &game->move, error);
}

/* Makes the state agree with the history by playing the present attempt from the start. */
static void replay(Game *game)
{
    game->rules->destroy(game->state);
    game->state = game->rules->read(game->start, NULL);
    for (size_t i = game_attempt_start(game); i < game->played; i++)
        apply(game, game_history_entry(game, i), NULL);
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
    add_entry(game, text_string(&game->move));
    return true;
}

bool game_undo(Game *game)
{
    if (game->played == 0)
        return false;
    const size_t last = --game->played;
    if (game->rules->revert && !is_restart(game, last))
        game->rules->revert(game->state, game_history_entry(game, last));
    else
        replay(game);
    return true;
}

bool game_redo(Game *game)
{
    if (game->played == game->offsets->len)
        return false;
    const size_t next = game->played++;
    if (is_restart(game, next))
        replay(game);
    else
        apply(game, game_history_entry(game, next), NULL);
    return true;
}

bool game_restart(Game *game)
{
    if (game->played == 0 || is_restart(game, game->played - 1))
        return false;
    add_entry(game, GAME_RESTART);
    replay(game);
    return true;
}

void game_seek(Game *game, size_t played)
{
    if (played > game->offsets->len || played == game->played)
        return;
    game->played = played;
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
    return game->offsets->len;
}

size_t game_history_played(const Game *game)
{
    return game->played;
}

size_t game_attempt_start(const Game *game)
{
    size_t start = game->played;
    while (start > 0 && !is_restart(game, start - 1))
        start--;
    return start;
}

const char *game_history_entry(const Game *game, size_t index)
{
    return game->entries.bytes + g_array_index(game->offsets, size_t, index);
}
