/* The lower bound on a board: IDA* on several threads, with tables that grow if it runs long. */
#ifndef TILES_SLIDE_PROOF_H
#define TILES_SLIDE_PROOF_H

#include "tiles/slide/heuristic.h"

typedef struct SlideProof SlideProof;

/* The instances must outlive it and be unsolved. NULL if the budget does not stretch to tables. */
SlideProof *slide_proof_new(const SlideInstance *instances, int count, SlideTables *tables,
                            int jobs, const Budget *budget);
void slide_proof_free(SlideProof *proof);

/* Each thread looks at about this many more positions, or stops once `best`, which it may replace,
 * is known to be shortest. Returns a length that no solution is shorter than. */
int slide_proof_advance(SlideProof *proof, int64_t positions, Budget *budget, TilePath *best);

#endif
