/* Boxes that stand in the way of others: one blocks another if, were it a wall, the other could
 * reach fewer goals. Boxes on goals are left out of it. */
#ifndef SOKOBAN_SOLVER_FEATURES_HOTSPOTS_H
#define SOKOBAN_SOLVER_FEATURES_HOTSPOTS_H

#include "sokoban/solver/board/search_direction.h"

typedef struct {
    const Board *board;
    Word *blockers; /* a set for each square: those where a box would block one on it */
} Hotspots;

/* Without `blockers` if memory runs out. */
Hotspots hotspots_new(const SearchDirection *direction, Arena *arena);

static inline const Word *hotspots_blockers(const Hotspots *hotspots, int square)
{
    return hotspots->blockers + square * hotspots->board->words;
}

#endif
