#include "puzzlegames/game.h"

#include "base/translate.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Text entries;    /* with a NUL after each */
    GArray *offsets; /* of size_t: where each starts */
} Stack;

struct Game {
    const GameRules *rules;
    char *start;
    void *state;
    Stack done;
    Stack undone;     /* the next to be redone is on top */
    GArray *attempts; /* of size_t: the index after each restart that is done */
    Text move;        /* where the rules spell out each move */
    GameLeaving *leaving;
    void *keeper;
};

static size_t height(const Stack *stack)
{
    return stack->offsets->len;
}

static const char *entry_at(const Stack *stack, size_t index)
{
    return stack->entries.bytes + g_array_index(stack->offsets, size_t, index);
}

static const char *top(const Stack *stack)
{
    return entry_at(stack, height(stack) - 1);
}

static void push(Stack *stack, const char *entry)
{
    g_array_append_val(stack->offsets, stack->entries.length);
    text_add_bytes(&stack->entries, entry, strlen(entry) + 1);
}

static void cut(Stack *stack, size_t count)
{
    if (count < height(stack))
        text_cut(&stack->entries, g_array_index(stack->offsets, size_t, count));
    g_array_set_size(stack->offsets, (guint)count);
}

Game *game_new(const GameRules *rules, const char *start, Error *error)
{
    void *state = rules->read(start, error);
    if (!state)
        return NULL;
    Text position = {0};
    rules->write(state, &position);
    Game *game = g_new0(Game, 1);
    *game = (Game){.rules = rules, .start = text_take(&position), .state = state};
    game->done.offsets = g_array_new(false, false, sizeof(size_t));
    game->undone.offsets = g_array_new(false, false, sizeof(size_t));
    game->attempts = g_array_new(false, false, sizeof(size_t));
    return game;
}

void game_free(Game *game)
{
    if (!game)
        return;
    game->rules->destroy(game->state);
    text_free(&game->done.entries);
    text_free(&game->undone.entries);
    g_array_unref(game->done.offsets);
    g_array_unref(game->undone.offsets);
    g_array_unref(game->attempts);
    text_free(&game->move);
    free(game->start);
    free(game);
}

void game_keep_lines(Game *game, GameLeaving *leaving, void *keeper)
{
    game->leaving = leaving;
    game->keeper = keeper;
}

static bool is_restart(const char *entry)
{
    return g_str_equal(entry, GAME_RESTART);
}

static void add_entry(Game *game, const char *entry)
{
    push(&game->done, entry);
    const size_t played = height(&game->done);
    if (is_restart(entry))
        g_array_append_val(game->attempts, played);
}

/* These two move one entry between the stacks, and leave the state to the caller. */
static void shift_back(Game *game)
{
    if (is_restart(top(&game->done)))
        g_array_set_size(game->attempts, game->attempts->len - 1);
    push(&game->undone, top(&game->done));
    cut(&game->done, height(&game->done) - 1);
}

static void shift_forward(Game *game)
{
    add_entry(game, top(&game->undone));
    cut(&game->undone, height(&game->undone) - 1);
}

void game_leave_line(Game *game)
{
    if (game->leaving)
        game->leaving(game->keeper);
    cut(&game->undone, 0);
}

/* Takes the steps off what can be redone. False, with nothing changed, if they part from it. */
static bool follow_line(Game *game, const char *steps)
{
    size_t left = height(&game->undone);
    const char *rest = "";
    for (; *steps && (*rest || left > 0); steps++, rest++) {
        if (!*rest) {
            rest = entry_at(&game->undone, --left);
            if (is_restart(rest))
                return false;
        }
        if (*rest != *steps)
            return false;
    }
    g_autofree char *unplayed = g_strdup(rest);
    cut(&game->undone, left);
    if (*unplayed)
        push(&game->undone, unplayed);
    return true;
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
    for (size_t i = game_attempt_start(game); i < height(&game->done); i++)
        apply(game, entry_at(&game->done, i), NULL);
}

bool game_play(Game *game, const char *move, Error *error)
{
    if (is_restart(move))
        return game_restart(game) || error_set(error, _("there is nothing to restart"));
    if (game_is_won(game))
        return error_set(error, _("the game is over"));
    if (*move == '\0')
        return error_set(error, _("the move is empty"));
    if (!apply(game, move, error))
        return false;
    if (!game->leaving || !follow_line(game, text_string(&game->move)))
        game_leave_line(game);
    add_entry(game, text_string(&game->move));
    return true;
}

bool game_undo(Game *game)
{
    if (height(&game->done) == 0)
        return false;
    shift_back(game);
    if (game->rules->revert && !is_restart(top(&game->undone)))
        game->rules->revert(game->state, top(&game->undone));
    else
        replay(game);
    return true;
}

bool game_redo(Game *game)
{
    if (height(&game->undone) == 0)
        return false;
    shift_forward(game);
    if (is_restart(top(&game->done)))
        replay(game);
    else
        apply(game, top(&game->done), NULL);
    return true;
}

bool game_restart(Game *game)
{
    if (height(&game->done) == game_attempt_start(game))
        return false;
    game_leave_line(game);
    add_entry(game, GAME_RESTART);
    replay(game);
    return true;
}

void game_seek(Game *game, size_t played)
{
    if (played > game_history_length(game) || played == height(&game->done))
        return;
    while (height(&game->done) > played)
        shift_back(game);
    while (height(&game->done) < played)
        shift_forward(game);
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
    return height(&game->done) + height(&game->undone);
}

size_t game_history_played(const Game *game)
{
    return height(&game->done);
}

size_t game_attempt_number(const Game *game)
{
    return game->attempts->len;
}

size_t game_attempt_start(const Game *game)
{
    const guint restarts = game->attempts->len;
    return restarts > 0 ? g_array_index(game->attempts, size_t, restarts - 1) : 0;
}

const char *game_history_entry(const Game *game, size_t index)
{
    return index < height(&game->done)
               ? entry_at(&game->done, index)
               : entry_at(&game->undone, game_history_length(game) - 1 - index);
}
