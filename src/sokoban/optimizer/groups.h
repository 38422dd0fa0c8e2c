/* A deadlock table: where two or three boxes by themselves can still reach targets. It is made by
 * retrograde analysis, and taking boxes away never makes a problem harder. */
#ifndef SOKOBAN_OPTIMIZER_GROUPS_H
#define SOKOBAN_OPTIMIZER_GROUPS_H

#include "search/limits.h"
#include "sokoban/optimizer/successors.h"

enum { SMALLEST_GROUP = 2, LARGEST_GROUP = 3 };

/* Start with {0}, which rejects nothing. */
typedef struct {
    int size;          /* boxes in a group */
    size_t live;       /* squares that a box can be on, and one for none */
    uint16_t *numbers; /* by square: its number among those */
    uint8_t *sides;    /* by three numbers: a bit for each side of the first box that can win */
} Groups;

/* Stays empty if it would take more than `most_effort`, or the limits do not allow it. */
Groups groups_new(const Successors *successors, int size, Effort most_effort, SearchLimits *limits);
void groups_free(Groups *groups, SearchLimits *limits);

/* Takes out of the list the successors of `boxes` that lose. */
void groups_prune(const Groups *groups, Successors *successors, const uint16_t *boxes);

#endif
