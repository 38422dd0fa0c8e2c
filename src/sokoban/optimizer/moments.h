/* Which moment of a segment a layout of boxes is most like. Moment n is the time after n pushes. */
#ifndef SOKOBAN_OPTIMIZER_MOMENTS_H
#define SOKOBAN_OPTIMIZER_MOMENTS_H

#include "sokoban/optimizer/segment.h"

/* A layout is compared with this many moments at once, each a bit of one word. */
enum { MOMENT_WINDOW = 64 };

typedef struct {
    const Segment *segment;
    size_t row_length;
    uint64_t *has_box; /* by square, a row of bits by moment */

    /* For the layout in hand. */
    int first;          /* the window's first moment */
    int least;          /* boxes displaced, at best */
    uint64_t within[3]; /* [n]: the moments with at most n more than that */
} Moments;

typedef struct {
    int moment;    /* the last of the most alike */
    int displaced; /* boxes on squares that have none at that moment */
} Likeness;

Moments moments_new(const Segment *segment);
void moments_free(Moments *moments);

static inline bool moments_has_box(const Moments *moments, size_t square, size_t moment)
{
    return moments->has_box[square * moments->row_length + moment / MOMENT_WINDOW] >>
               moment % MOMENT_WINDOW &
           1;
}

/* Takes up a layout, to compare it with the moments from shortly before `near` on. */
void moments_compare(Moments *moments, const uint16_t *boxes, int near);
/* For that layout with one box moved. */
Likeness moments_after_push(const Moments *moments, int from, int to);

#endif
