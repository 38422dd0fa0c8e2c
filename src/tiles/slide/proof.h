/* Shortest solutions by IDA* with pattern tables, in instalments. */
#ifndef TILES_SLIDE_PROOF_H
#define TILES_SLIDE_PROOF_H

#include "tiles/slide/tables.h"

typedef struct SlideProof SlideProof;

/* Seeks the shortest solution of any of the tasks, which must outlive it and be unsolved. NULL if
 * the budget does not stretch to their tables. */
SlideProof *slide_proof_new(const SlideTask *tasks, int count, SlideTables *tables,
                            const Budget *budget);
void slide_proof_free(SlideProof *proof);

/* Looks at about this many more positions, and stops early once `best` is known to be shortest or
 * has been replaced by a path that is. Returns a length that no solution is shorter than. */
int slide_proof_advance(SlideProof *proof, int64_t positions, Budget *budget, TilePath *best);

#endif
