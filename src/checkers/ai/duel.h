/* Looking ahead while two armies are in each other's way. */
#ifndef CHECKERS_AI_DUEL_H
#define CHECKERS_AI_DUEL_H

#include "checkers/ai/battle.h"
#include "puzzlegames/budget.h"

/* The best of the first army's `moves`, of which there is at least one. Of equally good ones it
 * takes the earliest. */
BattleMove duel_best_move(const Battle *battle, BattleMove *moves, int count, Budget *budget);

#endif
