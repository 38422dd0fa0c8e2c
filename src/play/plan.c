#include "play/plan.h"

#include "base/memory.h"
#include "base/str.h"

#include <glib.h>
#include <stdlib.h>

typedef struct {
    Planner planner; /* a copy, as a cancelled search may outlive its screen */
    const GameRules *rules;
    char *position;
    GStrv clues;
    PlanReceiver *receive;
    Plan plan;
} PlanTask;

static uint64_t hash_position(const Plan *plan, const Game *game)
{
    g_auto(Text) position = {0};
    plan->identify(game, &position);
    return str_hash(text_string(&position));
}

static bool replays_to_a_win(PlanTask *self, const Budget *budget)
{
    Plan *plan = &self->plan;
    Game *game = game_new(self->rules, self->position, NULL);
    plan->positions = g_new0(uint64_t, (size_t)plan_length(plan));
    plan->identify = self->planner.identify ? self->planner.identify : game_write_position;
    bool legal = game != NULL;
    for (int i = 0; legal && i < plan_length(plan); i++) {
        plan->positions[i] = hash_position(plan, game);
        legal = !budget_cancelled(budget) && game_play(game, plan_move(plan, i), NULL);
    }
    const bool won = legal && game_is_won(game);
    game_free(game);
    return won;
}

static void run(void *task, Budget *budget)
{
    PlanTask *self = task;
    if (self->clues)
        self->planner.recall(self->position, self->clues, budget, &self->plan);
    if (self->plan.verdict != PLAN_FOUND)
        self->planner.search(self->position, budget, &self->plan);
    if (self->plan.verdict == PLAN_FOUND && !replays_to_a_win(self, budget))
        plan_free(&self->plan);
}

static void deliver(void *owner, void *task)
{
    PlanTask *self = task;
    self->receive(owner, self->plan);
    self->plan = (Plan){0};
}

static void destroy(void *task)
{
    PlanTask *self = task;
    plan_free(&self->plan);
    free(self->position);
    g_strfreev(self->clues);
    free(self);
}

Job *plan_start(Jobs *jobs, const Planner *planner, const GameRules *rules, const char *position,
                PlanReceiver *receive, void *owner)
{
    return plan_start_with(jobs, planner, rules, position, NULL, receive, owner);
}

Job *plan_start_with(Jobs *jobs, const Planner *planner, const GameRules *rules,
                     const char *position, GStrv clues, PlanReceiver *receive, void *owner)
{
    static const JobType type = {run, deliver, destroy};
    PlanTask *self = g_new0(PlanTask, 1);
    *self = (PlanTask){*planner, rules, g_strdup(position), clues, receive, {0}};
    return job_start(jobs, &type, owner, self, planner->seconds, planner->memory);
}

int plan_find(const Plan *plan, const Game *game)
{
    if (plan->verdict != PLAN_FOUND)
        return -1;
    const uint64_t position = hash_position(plan, game);
    /* From the end, which skips any loop in the plan. */
    int index = plan_length(plan) - 1;
    while (index >= 0 && plan->positions[index] != position)
        index--;
    return index;
}

void plan_add_move(Plan *plan, const char *move)
{
    if (!plan->moves)
        plan->moves = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(plan->moves, g_strdup(move));
}

int plan_length(const Plan *plan)
{
    return plan->moves ? (int)plan->moves->len : 0;
}

const char *plan_move(const Plan *plan, int index)
{
    return g_ptr_array_index(plan->moves, index);
}

void plan_free(Plan *plan)
{
    g_clear_pointer(&plan->moves, g_ptr_array_unref);
    free(plan->positions);
    *plan = (Plan){0};
}
