/* Reverse play: from the solved board, the player pulls the boxes back to where they start.
 *
 * A position is the level as it is played forwards, then a colon and the steps if there are any.
 * A capital pulls the box that is behind the player, and the JUMP_STEPS pass over anything, since
 * a solution may end on any square. sokoban_of and its accessors work on such a game: the board's
 * goals are the squares where the boxes start. The game is never won; see reverse_meet. */
#ifndef SOKOBAN_RULES_REVERSE_H
#define SOKOBAN_RULES_REVERSE_H

#include "puzzlegames/sokoban.h"

extern const GameRules reverse_rules;

/* NULL with the reason why the level cannot be played. */
Game *reverse_game_new(const Level *level, Error *error);
/* The level, as it is played forwards. */
const Level *reverse_level(const Game *game);
/* False in the middle of a jump: on a box, on a wall or outside. */
bool reverse_has_landed(const Game *game);

/* If the game has pulled its way to a position of a forward line, which may be empty, adds the
 * forward solution that the two make. */
bool reverse_meet(const Game *game, const char *forward, Text *solution);

#endif
