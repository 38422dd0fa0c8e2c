/* Greedy best-first search over single pushes or pulls. It needs almost no preparation, and it is
 * complete: if it runs out of positions, there is no solution. */
#ifndef SOKOBAN_SOLVER_SEARCH_GREEDY_H
#define SOKOBAN_SOLVER_SEARCH_GREEDY_H

#include "sokoban/solver/search/tree.h"

typedef struct Greedy Greedy;

Greedy *greedy_new(ThreadContext *context, int direction, Arena *arena);
void greedy_free(Greedy *greedy);
size_t greedy_bytes(const Greedy *greedy);
/* Searches until the effort reaches `until`. Returns false if no position is left. */
bool greedy_run(Greedy *greedy, Effort until);

#endif
