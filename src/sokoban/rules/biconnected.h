/* Whether the player can get round a box to another of its sides, wherever that box stands.
 *
 * Two neighbours of a square stay connected without it exactly when their edges to it lie in one
 * biconnected component of the floor (Hopcroft and Tarjan, 1973). One pass finds all components,
 * which saves a walk for every place that a box can be pushed to. */
#ifndef SOKOBAN_RULES_BICONNECTED_H
#define SOKOBAN_RULES_BICONNECTED_H

#include "sokoban/rules/walks.h"

typedef struct Vertex Vertex;

/* The depth-first tree from the player, by square. `walks` has every box but the one in question.
 * The caller frees the result. */
Vertex *biconnected_components(const Walks *walks, int player);

/* Each names a region of floor beside a box; the player can walk between equal regions. A square
 * that he can never stand on is in NO_REGION. */
enum { NO_REGION = -1 };
int region_beside_box(const Vertex *tree, int box, int neighbour);
int region_of_player(const Vertex *tree, int box);

#endif
