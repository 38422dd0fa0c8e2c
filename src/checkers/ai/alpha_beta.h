/* Looking ahead while two sides are in each other's way. */
#ifndef CHECKERS_AI_ALPHA_BETA_H
#define CHECKERS_AI_ALPHA_BETA_H

#include "checkers/ai/position.h"
#include "puzzlegames/budget.h"

/* The best of the first side's `moves`, of which there is at least one. Of equally good ones it
 * takes the earliest. */
ScoredMove alpha_beta_best_move(const SearchPosition *position, ScoredMove *moves, int count,
                                Budget *budget);

#endif
