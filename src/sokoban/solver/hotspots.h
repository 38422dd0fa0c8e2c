/* Boxes that stand in the way of others: one blocks another if, were it a wall, the other could
 * reach fewer goals. Boxes on goals are left out of it. */
#ifndef SOLVER_HOTSPOTS_H
#define SOLVER_HOTSPOTS_H

#include "sokoban/solver/course.h"
#include "sokoban/solver/meter.h"

typedef struct {
    const Maze *maze;
    Word *blockers; /* a set for each square: those where a box would block one on it */
} Hotspots;

Hotspots hotspots_new(const Course *course, Meter *meter);
void hotspots_free(Hotspots *hotspots);

static inline const Word *hotspots_blockers(const Hotspots *hotspots, int square)
{
    return hotspots->blockers + square * hotspots->maze->words;
}

#endif
