/* Everywhere that one box can be pushed to while the others stay, and how. */
#ifndef SOKOBAN_RULES_BOX_ROUTES_H
#define SOKOBAN_RULES_BOX_ROUTES_H

#include "puzzlegames/sokoban_level.h"

typedef struct BoxRoutes BoxRoutes;

/* `board` is playable and has a box on square `box`. It is copied. Time is linear in its area. */
BoxRoutes *box_routes_new(const Level *board, int box);
void box_routes_free(BoxRoutes *routes);

/* False for the square that the box starts on. */
bool box_routes_reach(const BoxRoutes *routes, int square);
/* Adds the steps that bring the box there with the fewest pushes, and of those the fewest moves. */
bool box_routes_write(BoxRoutes *routes, int square, Text *steps);

#endif
