/* Shortest solutions by IDA* with pattern databases, in instalments. */
#ifndef TILES_SLIDE_IDA_STAR_H
#define TILES_SLIDE_IDA_STAR_H

#include "tiles/slide/heuristic.h"

typedef struct SlideIdaStar SlideIdaStar;

/* Seeks the shortest solution of any of the instances, which must be unsolved, from `bound` moves
 * up. It searches one of `parts` shares of the tree. Both arrays must outlive it. */
SlideIdaStar *slide_ida_star_new(const SlideInstance *instances, const SlideHeuristic *heuristics,
                                 int count, int bound, int part, int parts);
void slide_ida_star_free(SlideIdaStar *search);

/* Looks at about this many more positions, and stops early once its share has nothing shorter than
 * `best`, which it may replace. Returns a length that no solution in its share is shorter than. */
int slide_ida_star_advance(SlideIdaStar *search, int64_t positions, Budget *budget, TilePath *best);
/* A rough count of the positions still to see before it reaches this bound. */
double slide_ida_star_estimate(const SlideIdaStar *search, int bound);

#endif
