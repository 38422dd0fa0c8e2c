/* Bipartite deadlocks: with frozen boxes as walls, can each target have a box of its own? */
#ifndef SOKOBAN_SOLVER_DEADLOCK_BIPARTITE_H
#define SOKOBAN_SOLVER_DEADLOCK_BIPARTITE_H

#include "search/limits.h"
#include "sokoban/solver/board/search_direction.h"

typedef struct Bipartite Bipartite;

Bipartite *bipartite_new(const SearchDirection *direction, Arena *arena);
void bipartite_free(Bipartite *bipartite);

/* True if there is no way to pair off each box with one of `targets`, which are as many and
 * include the frozen boxes. */
bool bipartite_deadlock(Bipartite *bipartite, const Word *boxes, const Word *frozen,
                        const Word *targets);
/* The squares from which a box can reach a target past the frozen boxes. Valid until the next call.
 */
const Word *bipartite_live(Bipartite *bipartite, const Word *frozen);

#endif
