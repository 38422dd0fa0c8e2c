/* No one strategy suits every level, so several take turns. */
#ifndef SOLVER_PORTFOLIO_H
#define SOLVER_PORTFOLIO_H

#include "puzzlegames/sokoban_solver.h"
#include "sokoban/solver/search/context.h"

/* False if only one strategy suits the level, so that more threads would have nothing to do. */
bool portfolio_can_be_shared(const Board *board);

/* Runs the strategies of thread number `job`. A solution is left
 * in the thread context. */
SolverStatus portfolio_run(ThreadContext *context, int job);

#endif
