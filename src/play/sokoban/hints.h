/* The solver at the player's service. The searches run on a worker. */
#ifndef PLAY_SOKOBAN_HINTS_H
#define PLAY_SOKOBAN_HINTS_H

#include "play/plan.h"
#include "puzzlegames/sokoban_level.h"

#include <glib.h>

/* Each move of the plan is one push, from wherever the player stands: "@17R". */
void sokoban_hints_search(const char *position, Budget *budget, Plan *plan);
/* The same, but it finds a plan only if that is proven to take the fewest moves. */
void sokoban_hints_prove_par(const char *position, Budget *budget, Plan *plan);
/* The clues are the level's start, a collection to look in or "", and any number of move lists. */
enum { CLUE_START, CLUE_SOURCE, CLUE_LISTS };
/* The forward solutions among the clues, shortest first. */
GPtrArray *sokoban_hints_solutions(char *const *clues, const Budget *budget);
/* Takes the shortest way that a solution among the clues shows from the position. */
void sokoban_hints_recall(const char *position, char *const *clues, const Budget *budget,
                          Plan *plan);
/* The same for all positions that differ only by a walk. */
void sokoban_hints_identify(const Game *game, Text *key);

typedef struct {
    int box;
    char step;
} HintedPush;

HintedPush sokoban_hints_push(const Level *board, const char *move);
/* How many of the plan's pushes in a row, from that one on, move the same box. */
int sokoban_hints_route(const Level *board, const Plan *plan, int first);

/* Looks through the present attempt at a lost game for the last position that can be shown to be
 * winnable, and leaves the game there. Otherwise it ends at the attempt's start, and the result
 * is about that. */
PlanVerdict sokoban_hints_backtrack(Game *game, Budget *budget);

#endif
