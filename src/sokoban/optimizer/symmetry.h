/* The turns and reflections that leave a problem's floor, starts and targets as they are. Positions
 * that one of them maps to each other are equally far from the end, so one can stand for all. */
#ifndef SOKOBAN_OPTIMIZER_SYMMETRY_H
#define SOKOBAN_OPTIMIZER_SYMMETRY_H

#include "sokoban/optimizer/problem.h"

enum { MOST_SYMMETRIES = 8, IDENTITY = 0 };

typedef struct {
    int count;
    int box_count;
    uint8_t directions[MOST_SYMMETRIES][DIRECTIONS];
    uint16_t *squares[MOST_SYMMETRIES];
} Symmetries;

/* The floor must be numbered by rows of `width`. */
Symmetries symmetries_new(const Problem *problem, int width);
void symmetries_free(Symmetries *symmetries);

/* A position is the player and then the boxes. Replaces it by its least image, with the boxes in
 * ascending order, and returns the symmetry that gives it. */
int symmetries_normalise(const Symmetries *symmetries, uint16_t *position);
/* The one that does `first` and then `second`. */
int symmetries_compose(const Symmetries *symmetries, int first, int second);
int symmetries_inverse(const Symmetries *symmetries, int symmetry);
Push symmetries_map(const Symmetries *symmetries, int symmetry, Push push);

#endif
