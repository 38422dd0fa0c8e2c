/* Planning as if alone: a beam search over the moves of the position's first side only. */
#ifndef CHECKERS_AI_BEAM_H
#define CHECKERS_AI_BEAM_H

#include "checkers/ai/position.h"
#include "puzzlegames/budget.h"

/* Is the side nearly home, or past every piece that could still get in its way? */
bool beam_is_race(const SearchPosition *position);

/* Each gives the first move of the best plan found, or false. */

/* The shortest way home while all other pieces stand still, with beams up to `widest`. */
bool beam_plan_race(const SearchPosition *position, int widest, Budget *budget, ScoredMove *move);
/* The best next few moves if each opponent always makes its longest move forwards. */
bool beam_plan_in_traffic(const SearchPosition *position, Budget *budget, ScoredMove *move);

#endif
