/* A few milliseconds of local search on a fresh solution, whose detours are mostly plain to see. */
#ifndef SOKOBAN_SOLVER_TIDY_H
#define SOKOBAN_SOLVER_TIDY_H

#include "sokoban/solver/itinerary.h"

/* Never raises its moves plus `push_cost` times its pushes. Its work is bounded by counts, and it
 * does less if memory is short. */
void tidy(Itinerary *itinerary, int push_cost, Arena *arena);

#endif
