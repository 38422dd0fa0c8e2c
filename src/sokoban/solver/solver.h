/* The solver as the optimiser uses it, to find other solutions than the first. */
#ifndef SOKOBAN_SOLVER_SOLVER_H
#define SOKOBAN_SOLVER_SOLVER_H

#include "puzzlegames/sokoban_solver.h"
#include "search/limits.h"
#include "sokoban/solver/search/allowance.h"

typedef struct {
    int jobs;
    /* The search goes another way on a level that is turned by this many quarters, and mirrored
     * from 4 on, as it breaks ties by the order of squares. The solution is turned back. */
    int turn;
    const Allowance *allowance; /* or NULL */
    int push_cost; /* when the solution is tidied: in moves, on top of the one that a push is */
    Effort most_effort; /* or 0 */
} SolverRequest;

enum { SOLVER_TURNS = 8 };

/* As sokoban_solve, within the memory that `outer` has left. The effort is added to it. */
SolverAnswer solver_search(const Level *level, SolverRequest request, SearchLimits *outer);

#endif
