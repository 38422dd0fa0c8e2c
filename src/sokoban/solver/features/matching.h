/* Minimum matching: the fewest pushes that would take each box to a target of its own if no box
 * were in another's way. The Hungarian method repairs it as boxes move. */
#ifndef SOKOBAN_SOLVER_FEATURES_MATCHING_H
#define SOKOBAN_SOLVER_FEATURES_MATCHING_H

#include "sokoban/solver/board/search_direction.h"

typedef struct Matching Matching;

/* The targets are as many as the board's boxes. In a level too large for a table of distances, each
 * box just counts the way to the direction's nearest target. */
Matching *matching_new(const SearchDirection *direction, const Word *targets, Arena *arena);

/* Takes up a position and returns its cost. */
int matching_update(Matching *matching, const Word *boxes);
/* Estimates of the cost once one box has moved. The first keeps every box to its target. */
int matching_after_step(const Matching *matching, int from, int to);
/* The second lets the box trade targets with one other, and needs matching_lift first. */
void matching_lift(Matching *matching, int from);
int matching_after_move(const Matching *matching, int to);

#endif
