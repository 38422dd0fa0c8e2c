/* A lower bound on pushes: the cheapest assignment of boxes to targets, were each box alone. The
 * Hungarian method repairs it from one layout to the next. */
#ifndef SOKOBAN_OPTIMIZER_ASSIGNMENT_H
#define SOKOBAN_OPTIMIZER_ASSIGNMENT_H

#include "sokoban/optimizer/problem.h"

typedef struct {
    int count;
    uint16_t *distances;                 /* by square, then target */
    bool *unplaced;                      /* by square; all false between calls */
    uint16_t owners[PROBLEM_MOST_BOXES]; /* by target: the square of its box */
    int prices[PROBLEM_MOST_BOXES];      /* by target: the dual variable */
} Assignment;

Assignment assignment_new(const Problem *problem);
void assignment_free(Assignment *assignment);

/* Takes up a layout and returns its bound. */
int assignment_update(Assignment *assignment, const uint16_t *boxes);
/* Moving a box changes the bound by at least the change in this, and a push by at least -1. */
int assignment_potential(const Assignment *assignment, int square);

#endif
