/* Deadlocks that have been proved, kept so as to know them again in any position. */
#ifndef SOKOBAN_SOLVER_DEADLOCK_PATTERNS_H
#define SOKOBAN_SOLVER_DEADLOCK_PATTERNS_H

#include "search/limits.h"
#include "sokoban/solver/board/board.h"

/* A position is lost if it has all these boxes, the player in the region, and no box on any of the
 * vacant targets. */
typedef struct {
    const Word *boxes;
    const Word *region;
    const Word *vacant;
} Pattern;

typedef struct {
    const Board *board;
    SearchLimits *limits;
    BoundedArray sets;      /* three for each pattern */
    BoundedArray *by_box;   /* by square: the patterns with a box there */
    BoundedArray *by_first; /* by square: the patterns with their lowest box there */
} Patterns;

Patterns patterns_new(const Board *board, Arena *arena);
void patterns_free(Patterns *patterns);
void patterns_add(Patterns *patterns, Pattern pattern);

/* In both, `vacant` is the targets known to be without a box, and the first looks only at patterns
 * that include the box on `moved`. */
bool patterns_match_move(const Patterns *patterns, const Word *boxes, const Word *vacant,
                         int player, int moved);
bool patterns_match(const Patterns *patterns, const Word *boxes, const Word *vacant, int player);

#endif
