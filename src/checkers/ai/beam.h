/* Planning as if alone: a beam search over the moves of the battle's first army only. */
#ifndef CHECKERS_AI_BEAM_H
#define CHECKERS_AI_BEAM_H

#include "checkers/ai/battle.h"
#include "puzzlegames/budget.h"

/* Is the army nearly home, or past every piece that could still get in its way? */
bool beam_is_race(const Battle *battle);

/* Each gives the first move of the best plan found, or false. */

/* The shortest way home while all other pieces stand still, with beams up to `widest`. */
bool beam_plan_race(const Battle *battle, int widest, Budget *budget, BattleMove *move);
/* The best next few moves if each opponent always makes its longest move forwards. */
bool beam_plan_in_traffic(const Battle *battle, Budget *budget, BattleMove *move);

#endif
