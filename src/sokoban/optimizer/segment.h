/* A part of a solution, set up as a problem of its own whose size does not depend on the level's.
 *
 * It has the boxes that the part moves and the squares near its route. All else counts as wall. */
#ifndef SOKOBAN_OPTIMIZER_SEGMENT_H
#define SOKOBAN_OPTIMIZER_SEGMENT_H

#include "sokoban/optimizer/problem.h"
#include "sokoban/rules/position.h"

enum { SEGMENT_MOST_PUSHES = 1024, SEGMENT_MOST_BOXES = 64 };

typedef struct {
    Problem problem; /* its squares have numbers of their own */
    size_t moves;
    size_t pushes;
    Push way[SEGMENT_MOST_PUSHES];
    uint32_t moves_before[SEGMENT_MOST_PUSHES + 1]; /* by moment: after that many pushes */
} Segment;

/* The longest segment at the front of `steps`, which must have a push. The position stands before
 * them, and is left there. */
Segment *segment_new(Sokoban *sokoban, const char *steps);
void segment_free(Segment *segment);
/* Turns it into pulls from its end to its start. */
void segment_reverse(Segment *segment);

#endif
