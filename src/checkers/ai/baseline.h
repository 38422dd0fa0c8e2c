/* The two fixed opponents that strength is measured against. Each moves the first side. */
#ifndef CHECKERS_AI_BASELINE_H
#define CHECKERS_AI_BASELINE_H

#include "checkers/ai/position.h"

/* Every move, best first: by distance gained, then the rearmost piece, then by the approach to the
 * nearest empty target hole, then by hole numbers. Greedy plays the first. */
int baseline_list_moves(SearchPosition *position, ScoredMove moves[CHECKERS_MAX_MOVES]);
/* Plain alpha-beta over move, reply and move, on the difference of distance sums. The side must
 * have a move. */
ScoredMove baseline_depth3(SearchPosition *position);

#endif
