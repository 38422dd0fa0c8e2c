#include "play/plan.h"

#include "base/memory.h"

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
    plan->positions = memory_new(plan->moves.count, sizeof *plan->positions);
    plan->identify = search->planner->identify ? search->planner->identify : game_write_position;
    bool legal = game != NULL;
    for (size_t i = 0; legal && i < plan->moves.count; i++) {
        plan->positions[i] = hash_position(plan, game);
        legal = !budget_cancelled(budget) && game_play(game, plan->moves.items[i], NULL);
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
    Search *search = memory_new(1, sizeof *search);
    *search = (Search){planner, rules, str_copy(position), receive, {0}};
    return job_start(jobs, &type, owner, search, planner->seconds, planner->memory);
}

int plan_find(const Plan *plan, const Game *game)
{
    if (plan->verdict != PLAN_FOUND)
        return -1;
    const uint64_t position = hash_position(plan, game);
    /* From the end, which skips any loop in the plan. */
    int index = (int)plan->moves.count - 1;
    while (index >= 0 && plan->positions[index] != position)
        index--;
    return index;
}

void plan_free(Plan *plan)
{
    str_list_free(&plan->moves);
    free(plan->positions);
    *plan = (Plan){0};
}
