/* The two fixed opponents that strength is measured against. Each moves the battle's first army. */
#ifndef CHECKERS_AI_BASELINE_H
#define CHECKERS_AI_BASELINE_H

#include "checkers/ai/battle.h"

/* Every move, best first: by distance gained, then the rearmost piece, then by the approach to the
 * nearest empty target hole, then by hole numbers. Greedy plays the first. */
int baseline_list_moves(Battle *battle, BattleMove moves[CHECKERS_MAX_MOVES]);
/* Plain alpha-beta over move, reply and move, on the difference of distance sums. The army must
 * have a move. */
BattleMove baseline_depth3(Battle *battle);

#endif
