/* Whether the player can get round a box to another of its sides, wherever that box stands.
 *
 * Two neighbours of a square stay connected without it exactly when their edges to it lie in one
 * biconnected component of the floor (Hopcroft and Tarjan, 1973). One pass finds all components,
 * which saves a walk for every place that a box can be pushed to. */
#ifndef SOKOBAN_RULES_SIDES_H
#define SOKOBAN_RULES_SIDES_H

#include "sokoban/rules/walker.h"

typedef struct SidesSquare Sides;

/* `walker` is over the board with the box in question lifted off. Release the result with free. */
Sides *sides_new(const Walker *walker, int player);

/* Each names a region of floor beside a box; the player can walk between equal regions. A square
 * that he can never stand on is in SIDES_NO_REGION. */
enum { SIDES_NO_REGION = -1 };
int sides_region(const Sides *sides, int box, int neighbour);
int sides_region_of_player(const Sides *sides, int box);

#endif
