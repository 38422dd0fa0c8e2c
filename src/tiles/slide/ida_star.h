/* Shortest solutions by IDA* with pattern databases, in instalments. */
#ifndef TILES_SLIDE_IDA_STAR_H
#define TILES_SLIDE_IDA_STAR_H

#include "tiles/slide/heuristic.h"

typedef struct SlideIdaStar SlideIdaStar;

/* Seeks the shortest solution of any of the instances, which must outlive it and be unsolved. NULL
 * if the budget does not stretch to their tables. */
SlideIdaStar *slide_ida_star_new(const SlideInstance *instances, int count, SlideTables *tables,
                                 const Budget *budget);
void slide_ida_star_free(SlideIdaStar *search);

/* Looks at about this many more positions, and stops early once `best` is known to be shortest or
 * has been replaced by a path that is. Returns a length that no solution is shorter than. */
int slide_ida_star_advance(SlideIdaStar *search, int64_t positions, Budget *budget, TilePath *best);

#endif
