/* What an author does to a board. The caller frees each Level that is returned. */
#ifndef SOKOBAN_RULES_DRAWING_H
#define SOKOBAN_RULES_DRAWING_H

#include "puzzlegames/sokoban_level.h"

#include <glib.h>

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Level, level_free)

/* A rectangle of squares, all on the board. */
typedef struct {
    int x;
    int y;
    int width;
    int height;
} Region;

/* False if nothing changes. There is one player: putting him down takes him from where he was. */
bool drawing_put(Level *level, int x, int y, int square);
void drawing_fill(Level *level, Region region, uint8_t square);
Level drawing_part(const Level *level, Region region);
/* With the block laid over it. The level grows to hold that, up to the limit. */
Level drawing_stamped(const Level *level, const Level *block, int x, int y);
/* Keeps the top left corner. A wall all round the edge moves with the edge. */
Level drawing_resized(const Level *level, int width, int height);
/* What leaves at one side comes back at the other. */
Level drawing_shifted(const Level *level, int right, int down);

/* Only what the player can reach, with one layer of wall round it. The level must be playable. */
bool drawing_tidy(const Level *level, Level *tidy, Error *error);
/* The smallest level that plain LURD solves, where the capitals are the pushes. */
bool drawing_from_moves(const char *steps, Level *level, Error *error);
/* Does to a move list, in any notation, what level_turned does to its level. */
void drawing_turn_moves(char *moves, int quarter_turns, bool mirrored);

#endif
