#include "play/plan.h"

#include "base/str.h"

#include <glib.h>
#include <stdlib.h>

typedef struct {
    const Planner *planner;
    const GameRules *rules;
    char *position;
    PlanReceiver *receive;
    Plan plan;
} Search;

static uint64_t hash_position(const Plan *plan, const Game *game)
{
    Text position = {0};
    plan->identify(game, &position);
    const uint64_t hash = str_hash(text_string(&position));
    text_free(&position);
    return hash;
}

static bool replays_to_a_win(Search *search, const Budget *budget)
{
    Plan *plan = &search->plan;
    Game *game = game_new(search->rules, search->position, NULL);
    plan->positions = g_new0(uint64_t, (size_t)plan_length(plan));
    plan->identify = search->planner->identify ? search->planner->identify : game_write_position;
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
    Search *search = task;
    search->planner->search(search->position, budget, &search->plan);
    if (search->plan.verdict == PLAN_FOUND && !replays_to_a_win(search, budget))
        plan_free(&search->plan);
}

static void deliver(void *owner, void *task)
{
    Search *search = task;
    const Plan plan = search->plan;
    search->plan = (Plan){0};
    search->receive(owner, plan);
}

static void destroy(void *task)
{
    Search *search = task;
    plan_free(&search->plan);
    free(search->position);
    free(search);
}

Job *plan_start(Jobs *jobs, const Planner *planner, const GameRules *rules, const char *position,
                PlanReceiver *receive, void *owner)
{
    static const JobType type = {run, deliver, destroy};
    Search *search = g_new0(Search, 1);
    *search = (Search){planner, rules, g_strdup(position), receive, {0}};
    return job_start(jobs, &type, owner, search, planner->seconds, planner->memory);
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
