/* A game of any kind: its start plus its moves, as text, with undo, redo and restart.
 *
 * An engine supplies GameRules over a state that only it can see into. Keys, saves, replays, hints
 * and network moves all change that state through game_play. */
#ifndef PUZZLEGAMES_GAME_H
#define PUZZLEGAMES_GAME_H

#include "puzzlegames/api.h"
#include "puzzlegames/error.h"
#include "puzzlegames/text.h"

#include <stdbool.h>
#include <stddef.h>

PUZZLEGAMES_BEGIN_API

/* A position and a move are each one line of text. A move is what one undo takes back, so it may
 * hold several steps. */
typedef struct {
    const char *name;
    /* A new state from a position, or NULL with the reason. */
    void *(*read)(const char *position, Error *error);
    void (*destroy)(void *state);
    /* Plays all of a move and adds its standard spelling to `played`, or changes nothing. */
    bool (*apply)(void *state, const char *move, Text *played, Error *error);
    /* Takes back the last move, given in standard spelling. If NULL, undo replays the game. */
    void (*revert)(void *state, const char *played);
    /* Adds the present position in the form that `read` takes. */
    void (*write)(const void *state, Text *position);
    /* Adds each legal single move, followed by a newline. */
    void (*list_moves)(const void *state, Text *moves);
    bool (*is_won)(const void *state);
} GameRules;

typedef struct Game Game;

/* The history entry that stands for a restart. game_play accepts it too. */
#define GAME_RESTART "restart"

Game *game_new(const GameRules *rules, const char *start, Error *error);
void game_free(Game *game);

/* Drops whatever could be redone. A won game takes no move but a restart. */
bool game_play(Game *game, const char *move, Error *error);
/* Each returns false if there is nothing to do. A restart is undone like any move. */
bool game_undo(Game *game);
bool game_redo(Game *game);
bool game_restart(Game *game);

/* For rules whose moves are runs of one-letter steps. From now on a move that repeats what could be
 * redone keeps the rest of that. Before anything is dropped, and before a restart, `leaving` is
 * called. It may read the history, but not the state. */
typedef void GameLeaving(void *keeper);
void game_keep_lines(Game *game, GameLeaving *leaving, void *keeper);
/* Drops whatever could be redone. */
void game_leave_line(Game *game);

bool game_is_won(const Game *game);
void game_write_position(const Game *game, Text *position);
void game_list_moves(const Game *game, Text *moves);

const GameRules *game_rules(const Game *game);
const char *game_start(const Game *game);
/* For the engine's own accessors. The pointer is valid until the game next changes. */
const void *game_state(const Game *game);

/* History entries 0 to played - 1 are on the board, and the rest up to length - 1 can be redone.
 * The present attempt is the entries since the last restart. */
size_t game_history_length(const Game *game);
size_t game_history_played(const Game *game);
size_t game_attempt_start(const Game *game);
/* How many restarts are among the entries on the board. */
size_t game_attempt_number(const Game *game);
/* Valid until the game next changes. */
const char *game_history_entry(const Game *game, size_t index);
/* Undoes or redoes until `played` entries are on the board. */
void game_seek(Game *game, size_t played);

PUZZLEGAMES_END_API

#endif
