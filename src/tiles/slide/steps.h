/* Players name the way that a tile travels; searches follow the blank, which goes the other way. */
#ifndef TILES_SLIDE_STEPS_H
#define TILES_SLIDE_STEPS_H

#include "tiles/common/grid.h"

/* Indexed by the way that the blank goes. */
#define SLIDE_STEPS "DURL"

/* The way that the blank goes, or -1 for a character that is not a step. */
static inline int slide_direction_of(char step)
{
    for (int direction = 0; direction < TILE_DIRECTIONS; direction++)
        if (SLIDE_STEPS[direction] == step)
            return direction;
    return -1;
}

static inline char slide_step_back(char step)
{
    return SLIDE_STEPS[(slide_direction_of(step) ^ 1) & 3];
}

#endif
