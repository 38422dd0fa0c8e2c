/* The rules of Sokoban.
 *
 * A position is a playable level as level_write gives it. A step is one of the letters l, u, r and
 * d; its standard spelling is a capital if it pushes a box, but either case is read, since the
 * board shows what is pushed. A move is a run of steps, and ends early if one of them wins.
 * It may begin with '@' and a square's index, as in "@17R", for the shortest walk to that square.
 */
#ifndef PUZZLEGAMES_SOKOBAN_H
#define PUZZLEGAMES_SOKOBAN_H

#include "puzzlegames/api.h"
#include "puzzlegames/game.h"
#include "puzzlegames/sokoban_level.h"

PUZZLEGAMES_BEGIN_API

typedef struct Sokoban Sokoban;

extern const GameRules sokoban_rules;

/* A game at the start of a level, or NULL with the reason why it cannot be played. */
Game *sokoban_game_new(const Level *level, Error *error);
/* The state of a game with sokoban_rules. It and its board are valid until the game changes. */
const Sokoban *sokoban_of(const Game *game);
/* Adds the steps played since the last restart, in standard spelling. */
void sokoban_write_attempt(const Game *game, Text *steps);

const Level *sokoban_board(const Sokoban *sokoban);
/* The board as it was before the last steps, given in standard spelling. The caller frees it. */
Level sokoban_board_before(const Sokoban *sokoban, const char *steps);
/* An index into the board's squares. */
int sokoban_player(const Sokoban *sokoban);
/* As players count them: every step is a move, whether or not it pushes. */
size_t sokoban_moves(const Sokoban *sokoban);
size_t sokoban_pushes(const Sokoban *sokoban);
int sokoban_boxes(const Sokoban *sokoban);
int sokoban_boxes_on_goals(const Sokoban *sokoban);

/* What a step adds to a square's index on that board, or 0 if the letter is not a step. */
int sokoban_step_offset(const Level *board, char step);

typedef struct {
    bool solved; /* every step was legal, one pushed, and all boxes end on goals */
    size_t moves;
    size_t pushes;
    size_t moves_to_win; /* where a game would have ended, or 0 if it would not have */
} SokobanReplay;

/* Plays plain LURD from the start of a level, adding the standard spelling to `spelled` unless that
 * is NULL. Fails for a level that cannot be played, and at an illegal step, which is then number
 * `moves` + 1. A legal list that does not solve the level is not a failure. */
bool sokoban_replay(const Level *level, const char *steps, SokobanReplay *replay, Text *spelled,
                    Error *error);

PUZZLEGAMES_END_API

#endif
