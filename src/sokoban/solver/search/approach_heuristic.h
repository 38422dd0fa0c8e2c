/* The heuristic that aims a search, in either direction, at a layout of boxes in no set order. */
#ifndef SOKOBAN_SOLVER_SEARCH_APPROACH_HEURISTIC_H
#define SOKOBAN_SOLVER_SEARCH_APPROACH_HEURISTIC_H

#include "sokoban/solver/search/fess.h"

Heuristic *approach_heuristic(ThreadContext *context, int direction, const Word *layout,
                              unsigned variant, Arena *arena);

#endif
