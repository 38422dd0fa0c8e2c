/* Which moment of a segment a layout of boxes is most like. Moment n is the time after n pushes. */
#ifndef SOKOBAN_OPTIMIZER_MOMENTS_H
#define SOKOBAN_OPTIMIZER_MOMENTS_H

#include "sokoban/optimizer/segment.h"

/* A layout is compared with this many moments at once, in loops that compilers vectorise. */
enum { MOMENT_WINDOW = 64 };

typedef struct {
    const Segment *segment;
    size_t row_length;
    uint8_t *has_box;    /* by row, then moment */
    uint32_t *row_start; /* by square; those that never have a box share a row */

    int first; /* the window of the layout in hand */
    uint8_t in_place[MOMENT_WINDOW];
} Moments;

typedef struct {
    int moment;    /* the last of the most alike */
    int displaced; /* boxes on squares that have none at that moment */
} Likeness;

Moments moments_new(const Segment *segment);
void moments_free(Moments *moments);

/* Takes up a layout, to compare it with the moments from shortly before `near` on. */
void moments_compare(Moments *moments, const uint16_t *boxes, int near);
/* For that layout with one box moved. */
Likeness moments_after_push(const Moments *moments, int from, int to);

#endif
