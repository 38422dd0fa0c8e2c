/* The player's shortest walks on a stretch, among boxes that stand still. */
#ifndef SOKOBAN_OPTIMIZER_WALKS_H
#define SOKOBAN_OPTIMIZER_WALKS_H

#include "sokoban/optimizer/stretch.h"

/* Every real distance is less than both. */
enum { WALK_BLOCKED = UINT16_MAX - 1, WALK_UNREACHED = UINT16_MAX };

typedef struct {
    const Stretch *stretch;
    uint16_t *steps_to; /* for each place */
    uint16_t *queue;
} Walks;

Walks walks_new(const Stretch *stretch);
void walks_free(Walks *walks);
void walks_measure(Walks *walks, const uint16_t *boxes, uint16_t player);
/* Adds the steps to a place that was reached, turning seldom and arriving in `direction` if that
 * costs nothing. */
void walks_write(Walks *walks, uint16_t place, int direction, Text *steps);

#endif
