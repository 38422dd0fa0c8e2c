/* The solver at the player's service. The searches run on a worker. */
#ifndef PLAY_SOKOBAN_HINTS_H
#define PLAY_SOKOBAN_HINTS_H

#include "play/plan.h"
#include "puzzlegames/sokoban_level.h"

/* Each move of the plan is one push, from wherever the player stands: "@17R". */
void sokoban_hints_search(const char *position, Budget *budget, Plan *plan);
/* The same, but it finds a plan only if that is proven to take the fewest moves. */
void sokoban_hints_prove_par(const char *position, Budget *budget, Plan *plan);
/* The same for all positions that differ only by a walk. */
void sokoban_hints_identify(const Game *game, Text *key);

typedef struct {
    int box;
    char step;
} HintedPush;

HintedPush sokoban_hints_push(const Level *board, const char *move);

/* Looks through the present attempt at a lost game for the last position that can be shown to be
 * winnable, and leaves the game there. Otherwise it ends at the attempt's start, and the result
 * is about that. */
PlanVerdict sokoban_hints_backtrack(Game *game, Budget *budget);

#endif
