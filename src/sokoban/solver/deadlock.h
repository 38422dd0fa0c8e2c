/* The tests that tell a lost position. Each is sound: it never fires on one that can be won. */
#ifndef SOLVER_DEADLOCK_H
#define SOLVER_DEADLOCK_H

#include "sokoban/solver/prover.h"
#include "sokoban/solver/supply.h"

/* What one thread has learned about one course. All its searches of that course share it. */
typedef struct {
    const Course *course;
    Meter *meter;
    Patterns patterns;
    Prover *prover;
    Supply *supply;
} Deadlocks;

void deadlocks_init(Deadlocks *deadlocks, const Course *course, Meter *meter);
void deadlocks_free(Deadlocks *deadlocks);

/* In all of these, `targets` are those left for the boxes: the course's, except while planning. */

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
