/* Deadlocks that have been proved, kept so as to know them again in any position. */
#ifndef SOLVER_PATTERNS_H
#define SOLVER_PATTERNS_H

#include "sokoban/solver/maze.h"
#include "sokoban/solver/meter.h"

/* A position is lost if it has all these boxes, the player in the region, and no box on any of the
 * vacant targets. */
typedef struct {
    const Word *boxes;
    const Word *region;
    const Word *vacant;
} Pattern;

typedef struct {
    const Maze *maze;
    Meter *meter;
    Pile sets;      /* three for each pattern */
    Pile *by_box;   /* by square: the patterns with a box there */
    Pile *by_first; /* by square: the patterns with their lowest box there */
} Patterns;

Patterns patterns_new(const Maze *maze, Meter *meter);
void patterns_free(Patterns *patterns);
void patterns_add(Patterns *patterns, Pattern pattern);

/* In both, `vacant` is the targets known to be without a box, and the first looks only at patterns
 * that include the box on `moved`. */
bool patterns_match_move(const Patterns *patterns, const Word *boxes, const Word *vacant,
                         int player, int moved);
bool patterns_match(const Patterns *patterns, const Word *boxes, const Word *vacant, int player);

#endif
