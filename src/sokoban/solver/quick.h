/* A greedy search over single pushes or pulls. It needs almost no preparation, and it is complete:
 * if it runs out of positions, there is no solution. */
#ifndef SOLVER_QUICK_H
#define SOLVER_QUICK_H

#include "sokoban/solver/search.h"

typedef struct Quick Quick;

Quick *quick_new(Workshop *workshop, int direction);
void quick_free(Quick *quick);
size_t quick_bytes(const Quick *quick);
/* Searches until the meter shows `until`. Returns false if no position is left. */
bool quick_run(Quick *quick, Effort until);

#endif
