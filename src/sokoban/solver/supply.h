/* Whether every target can still be given a box of its own, now that frozen boxes are walls. */
#ifndef SOLVER_SUPPLY_H
#define SOLVER_SUPPLY_H

#include "sokoban/solver/course.h"
#include "sokoban/solver/meter.h"

typedef struct Supply Supply;

Supply *supply_new(const Course *course, Meter *meter);
void supply_free(Supply *supply);

/* True if there is no way to pair off each box with one of `targets`, which are as many and
 * include the frozen boxes. */
bool supply_fails(Supply *supply, const Word *boxes, const Word *frozen, const Word *targets);
/* The squares from which a box can reach a target past the frozen boxes. Valid until the next call.
 */
const Word *supply_live(Supply *supply, const Word *frozen);

#endif
