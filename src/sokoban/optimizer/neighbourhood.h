/* The Hamming distance from a layout of boxes to each along a segment, all measured at once. */
#ifndef SOKOBAN_OPTIMIZER_NEIGHBOURHOOD_H
#define SOKOBAN_OPTIMIZER_NEIGHBOURHOOD_H

#include "sokoban/optimizer/segment.h"

/* A displaced box is one on a square that has none at the moment compared with. */
enum { MOST_DISPLACED = 4, NEIGHBOURHOODS = (MOST_DISPLACED + 1) * (SEGMENT_MOST_PUSHES + 1) };

typedef struct {
    int words; /* how many of a set's words are in use */
    int least;
    Moments within[MOST_DISPLACED + 2]; /* [n]: the moments with at most n boxes displaced */
} LayoutDistances;

void layout_distances_measure(LayoutDistances *distances, const Segment *segment,
                              const uint16_t *boxes);
/* The neighbourhood of the layout after one push, or -1 if too many boxes are displaced. Layouts
 * share a neighbourhood if they have the same least distance, and last have it at the same moment.
 */
int neighbourhood_after_push(const LayoutDistances *distances, const Moments *from,
                             const Moments *to);

/* Whether the layouts of this neighbourhood are on the segment itself. */
static inline bool neighbourhood_is_on_segment(int neighbourhood)
{
    return neighbourhood <= SEGMENT_MOST_PUSHES;
}

#endif
