/* A way to win, found on a worker. Hints come from one plan for as long as the player stays on
 * it, undo included, so following them never goes round in circles. */
#ifndef PLAY_PLAN_H
#define PLAY_PLAN_H

#include "puzzlegames/game.h"
#include "runtime/jobs.h"

#include <glib.h>

typedef enum {
    PLAN_UNKNOWN, /* the budget ran out */
    PLAN_FOUND,
    PLAN_LOST /* proven */
} PlanVerdict;

/* Adds a text that is the same for positions from which the same move of a plan can be played. */
typedef void PlanIdentifier(const Game *game, Text *identity);

typedef struct {
    PlanVerdict verdict;
    GPtrArray *moves; /* of strings, one for each hint; NULL until the first */
    bool shortest;
    int par; /* the count that the game shows, if that is not one for each hint; else 0 */
    /* Filled in after the search: a hash of the position before each move. */
    uint64_t *positions;
    PlanIdentifier *identify;
} Plan;

typedef struct {
    /* Runs on a worker. Fills in the verdict, the moves and `shortest`. */
    void (*search)(const char *position, Budget *budget, Plan *plan);
    double seconds;
    size_t memory;
    PlanIdentifier *identify; /* NULL for game_write_position */
    /* Optional, and tried before the search: looks for a known way among the caller's clues. */
    void (*recall)(const char *position, char *const *clues, const Budget *budget, Plan *plan);
} Planner;

/* The receiver takes the plan. */
typedef void PlanReceiver(void *owner, Plan plan);

/* A plan that the rules do not replay to a win arrives as PLAN_UNKNOWN. */
Job *plan_start(Jobs *jobs, const Planner *planner, const GameRules *rules, const char *position,
                PlanReceiver *receive, void *owner);
/* The same, and it takes the clues for the planner's `recall`. They may be NULL. */
Job *plan_start_with(Jobs *jobs, const Planner *planner, const GameRules *rules,
                     const char *position, GStrv clues, PlanReceiver *receive, void *owner);
/* The index of the move for the game's present position, or -1 if it is not on the plan. */
int plan_find(const Plan *plan, const Game *game);
void plan_add_move(Plan *plan, const char *move);
int plan_length(const Plan *plan);
const char *plan_move(const Plan *plan, int index);
void plan_free(Plan *plan);

#endif
