/* Players name the way that a tile travels; searches follow the blank, which goes the other way. */
#ifndef TILES_SLIDE_STEPS_H
#define TILES_SLIDE_STEPS_H

#include "tiles/common/tile_grid.h"

/* Indexed by the way that the blank goes. */
#define SLIDE_STEPS "DURL"

/* The way that the blank goes, or -1 for a character that is not a step. */
static inline int slide_way_of(char step)
{
    for (int way = 0; way < TILE_GRID_WAYS; way++)
        if (SLIDE_STEPS[way] == step)
            return way;
    return -1;
}

static inline char slide_step_back(char step)
{
    return SLIDE_STEPS[(slide_way_of(step) ^ 1) & 3];
}

#endif
