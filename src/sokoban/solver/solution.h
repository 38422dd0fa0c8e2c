/* Turns a solution's macro moves into the player's steps. */
#ifndef SOKOBAN_SOLVER_SOLUTION_H
#define SOKOBAN_SOLVER_SOLUTION_H

#include "puzzlegames/sokoban_solver.h"
#include "puzzlegames/text.h"
#include "sokoban/solver/search/context.h"

/* Tidies it on the way. False if memory runs out. */
bool solution_write(const Board *board, const SolutionMove *solution, size_t count, int push_cost,
                    Text *steps, Arena *arena);

/* Gives the steps out only if the game's own rules say that they win, and no further than that. */
void solution_accept(const Level *level, Text *steps, SolverAnswer *answer);

#endif
