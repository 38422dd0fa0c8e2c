/* Turns a solution's legs into the player's steps. */
#ifndef SOLVER_SPELL_H
#define SOLVER_SPELL_H

#include "puzzlegames/text.h"
#include "sokoban/solver/search.h"

/* Each leg takes the fewest pushes, and each walk the fewest steps. */
void spell_legs(const Maze *maze, const Leg *legs, size_t count, Text *steps);

#endif
