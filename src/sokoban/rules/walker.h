/* The player's shortest ways across a playable board, without pushing. */
#ifndef SOKOBAN_RULES_WALKER_H
#define SOKOBAN_RULES_WALKER_H

#include "puzzlegames/sokoban_level.h"

enum { WALK_DIRECTIONS = 4, WALK_NO_WAY = -1 };

/* The step of each direction. */
#define WALK_STEPS "lurd"

/* Serves any number of searches, each costing only what it visits. Boxes may move in between. */
typedef struct {
    const Level *board;
    int offsets[WALK_DIRECTIONS];
    int *distances;
    int *visited;
    int visited_count;
} Walker;

Walker walker_new(const Level *board);
void walker_free(Walker *walker);
/* Returns how many steps it takes, or WALK_NO_WAY, and adds them to `steps` unless that is NULL.
 * Both squares must be inside the walls. */
int walker_find(Walker *walker, int from, int to, Text *steps);

/* One search, from where the player stands to any square of the board. */
bool walk_player_to(const Level *board, int to, Text *steps);

#endif
