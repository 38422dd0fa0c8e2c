/* The tests that tell a lost position. Each is sound: it never fires on one that can be won. */
#ifndef SOKOBAN_SOLVER_DEADLOCK_DEADLOCK_H
#define SOKOBAN_SOLVER_DEADLOCK_DEADLOCK_H

#include "sokoban/solver/deadlock/bipartite.h"
#include "sokoban/solver/deadlock/prover.h"

/* What one thread has learned about one direction. All its searches of that direction share it. */
typedef struct {
    const SearchDirection *direction;
    SearchLimits *limits;
    Patterns patterns;
    Prover *prover;
    Bipartite *bipartite;
} Deadlocks;

/* They must be freed even if this fails. */
bool deadlocks_init(Deadlocks *deadlocks, const SearchDirection *direction, Arena *arena);
void deadlocks_free(Deadlocks *deadlocks);

/* In all of these, `targets` are those left for the boxes: the direction's, except while planning.
 */

/* The cheap tests, for a position in which the box on `moved` has just arrived. */
bool deadlock_after_move(Deadlocks *deadlocks, const Word *boxes, const Word *targets, int player,
                         int moved);
/* Whether any pattern learned so far matches. */
bool deadlock_known(const Deadlocks *deadlocks, const Word *boxes, const Word *targets, int player);
/* The costly test, a search of about `limit` positions. */
bool deadlock_by_search(Deadlocks *deadlocks, const Word *boxes, const Word *targets,
                        const Word *reach, int limit);
/* Where boxes may usefully go from this position. Valid until the next call of any of these. */
const Word *deadlock_free_squares(Deadlocks *deadlocks, const Word *boxes);

#endif
