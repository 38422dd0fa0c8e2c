/* Drawing a Sokoban level, as a game that is never won, so that undo and saving are Game's.
 *
 * A position is the level as level_write gives it, its title and its author, with tabs between.
 * The moves are "put X Y S" for the XSB character S, "drag X Y S" for the rest of a stroke,
 * "resize W H", "shift X Y", "turn", "mirror", "name TITLE<tab>AUTHOR" and
 * "replace POSITION". */
#ifndef PUZZLEGAMES_SOKOBAN_EDITOR_H
#define PUZZLEGAMES_SOKOBAN_EDITOR_H

#include "puzzlegames/api.h"
#include "puzzlegames/game.h"
#include "puzzlegames/sokoban_level.h"

PUZZLEGAMES_BEGIN_API

enum { EDITOR_LEAST_SIDE = 3 };

extern const GameRules editor_rules;

/* The level need not be playable, but must have at least one square. */
Game *editor_new(const Level *level, const char *title, const char *author);
/* An empty room with a wall round it. */
Level editor_room(int width, int height);

/* Valid until the game changes. */
const Level *editor_level(const Game *game);
const char *editor_title(const Game *game);
const char *editor_author(const Game *game);

/* Each returns false, and adds nothing to the history, if it would change nothing. */

/* There is one player: putting him down takes him from where he was. A square that `continues` a
 * stroke is undone together with the change before it. */
bool editor_put(Game *game, int x, int y, uint8_t square, bool continues);
/* Keeps the top left corner. A wall all round the edge moves with the edge. */
bool editor_resize(Game *game, int width, int height);
/* What leaves at one side comes back at the other. */
bool editor_shift(Game *game, int x, int y);
bool editor_turn(Game *game);
bool editor_mirror(Game *game);
bool editor_name(Game *game, const char *title, const char *author);
bool editor_replace(Game *game, const Level *level, const char *title, const char *author);

/* Like game_undo and game_redo, but a stroke at a time. */
bool editor_undo(Game *game);
bool editor_redo(Game *game);

PUZZLEGAMES_END_API

#endif
