/* Other solutions of one level. The solver breaks ties by the order of squares and directions, so
 * it goes another way on the level turned or mirrored. */
#ifndef SOKOBAN_OPTIMIZER_TURNED_H
#define SOKOBAN_OPTIMIZER_TURNED_H

#include "puzzlegames/sokoban_solver.h"

enum { TURNS = 8 };

/* sokoban_solve, with the solution turned back. Turn 0 is the level as it is. */
SolverAnswer optimizer_solve_turned(const Level *level, int turn, Budget *budget, int jobs);

#endif
