/* Vicinity search: the cheapest way through a segment that stays near the known way.
 *
 * It is an A* search over pushes that looks at only so many positions in each neighbourhood (see
 * neighbourhood.h), the most promising first. */
#ifndef SOKOBAN_OPTIMIZER_VICINITY_H
#define SOKOBAN_OPTIMIZER_VICINITY_H

#include "puzzlegames/budget.h"
#include "sokoban/optimizer/segment.h"

typedef struct {
    uint32_t move;
    uint32_t push; /* on top of the move that it is */
} StepCosts;

typedef enum {
    VICINITY_SEARCHED,
    VICINITY_EXHAUSTED, /* a greater width would find nothing more */
    VICINITY_OUT_OF_MEMORY,
    VICINITY_OUT_OF_TIME
} VicinityEnd;

/* Adds the steps of a way that costs less than the known one, if it finds any. `width` is the
 * positions per neighbourhood; at 0 it only shortens walks and skips pushes that lead nowhere. */
VicinityEnd vicinity_search(const Segment *segment, StepCosts costs, int width, Budget *budget,
                            Text *steps);

#endif
