/* Turns a solution's macro moves into the player's steps. */
#ifndef SOKOBAN_SOLVER_SOLUTION_H
#define SOKOBAN_SOLVER_SOLUTION_H

#include "puzzlegames/text.h"
#include "sokoban/solver/search/context.h"

/* Each macro move takes the fewest pushes, and each walk the fewest steps. */
void solution_write(const Board *board, const SolutionMove *solution, size_t count, Text *steps);

#endif
