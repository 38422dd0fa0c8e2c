#include "sokoban/solver/strategy.h"

#include "sokoban/solver/search/approach_heuristic.h"
#include "sokoban/solver/search/greedy.h"
#include "sokoban/solver/search/pack_heuristic.h"
#include "sokoban/solver/search/unpack_heuristic.h"

#include <glib.h>
#include <stdlib.h>

enum { TURN = 250000, MOST_SQUARES = 4096, MOST_BOXES = 400, SCATTERED_PHASES = 5 };

struct Strategy {
    ThreadContext *context;
    Method method;
    unsigned variant;
    Effort lifetime;
    Effort spent;
    Effort spent_on[SEARCH_DIRECTIONS];
    Effort phase_end;
    int direction; /* of the search in hand */
    Greedy *greedy[SEARCH_DIRECTIONS];
    Fess *fess[SEARCH_DIRECTIONS];
};

bool strategy_suits(const Board *board, Method method)
{
    return method == METHOD_GREEDY ||
           (board->squares <= MOST_SQUARES && board->box_count <= MOST_BOXES);
}

Strategy *strategy_new(ThreadContext *context, Method method, unsigned variant, Effort lifetime)
{
    Strategy *strategy = g_new0(Strategy, 1);
    *strategy =
        (Strategy){.context = context, .method = method, .variant = variant, .lifetime = lifetime};
    return strategy;
}

void strategy_free(Strategy *strategy)
{
    for (int direction = 0; strategy && direction < SEARCH_DIRECTIONS; direction++) {
        greedy_free(strategy->greedy[direction]);
        fess_free(strategy->fess[direction]);
    }
    free(strategy);
}

size_t strategy_bytes(const Strategy *strategy)
{
    size_t bytes = 0;
    for (int direction = 0; strategy && direction < SEARCH_DIRECTIONS; direction++) {
        bytes += strategy->greedy[direction] ? greedy_bytes(strategy->greedy[direction]) : 0;
        bytes += strategy->fess[direction] ? fess_bytes(strategy->fess[direction]) : 0;
    }
    return bytes;
}

Effort strategy_effort(const Strategy *strategy)
{
    return strategy->spent;
}

static int direction_behind(const Strategy *strategy)
{
    return strategy->spent_on[BACKWARD] < strategy->spent_on[FORWARD] ? BACKWARD : FORWARD;
}

static Effort end_of_turn(const Strategy *strategy)
{
    return strategy->context->limits.effort + TURN;
}

/* Starts a search in the heuristic's direction, in place of any earlier one. */
static void start(Strategy *strategy, Heuristic *heuristic)
{
    strategy->direction = heuristic->direction;
    fess_free(strategy->fess[heuristic->direction]);
    strategy->fess[heuristic->direction] =
        fess_new(strategy->context, heuristic, strategy->variant);
}

static bool run_search_in_hand(const Strategy *strategy)
{
    return fess_run(strategy->fess[strategy->direction], end_of_turn(strategy));
}

static StrategyState run_greedy(Strategy *strategy)
{
    strategy->direction = direction_behind(strategy);
    Greedy **greedy = &strategy->greedy[strategy->direction];
    if (!*greedy)
        *greedy = greedy_new(strategy->context, strategy->direction);
    return greedy_run(*greedy, end_of_turn(strategy)) ? STRATEGY_GOING : STRATEGY_REFUTED;
}

static StrategyState run_planned(Strategy *strategy)
{
    ThreadContext *context = strategy->context;
    if (strategy->fess[FORWARD])
        return run_search_in_hand(strategy) ? STRATEGY_GOING : STRATEGY_SPENT;
    if (!strategy->fess[BACKWARD])
        start(strategy, unpack_heuristic(context, true, strategy->variant));
    const bool going = run_search_in_hand(strategy);
    Fess *planner = strategy->fess[BACKWARD];
    if ((!going || strategy->spent > strategy->lifetime / 3) && fess_best(planner) != NO_NODE) {
        const PackingPlan plan =
            packing_plan_of(context->board, fess_table(planner), fess_best(planner));
        fess_free(planner);
        strategy->fess[BACKWARD] = NULL;
        start(strategy, pack_heuristic(context_hotspots(context), plan, strategy->variant));
    }
    return STRATEGY_GOING;
}

/* Each phase replaces the older of the two searches by one that aims at the other's best position.
 * They draw closer, and meeting anywhere in the other's transposition table is enough. */
static StrategyState run_scattered(Strategy *strategy)
{
    const Effort phase = strategy->lifetime / SCATTERED_PHASES;
    if (!strategy->fess[BACKWARD]) {
        start(strategy, unpack_heuristic(strategy->context, false, strategy->variant));
        strategy->phase_end = phase / 2;
    }
    const bool going = run_search_in_hand(strategy);
    const Fess *last = strategy->fess[strategy->direction];
    if ((!going || strategy->spent > strategy->phase_end) && fess_best(last) != NO_NODE) {
        const Word *aim = transposition_layout(fess_table(last), fess_best(last));
        start(strategy,
              approach_heuristic(strategy->context, !strategy->direction, aim, strategy->variant));
        strategy->phase_end = strategy->spent + phase;
    }
    return STRATEGY_GOING;
}

static StrategyState run_direct(Strategy *strategy)
{
    const int direction = strategy->direction = direction_behind(strategy);
    const Word *targets = strategy->context->deadlocks[direction].direction->targets;
    if (!strategy->fess[direction])
        start(strategy,
              approach_heuristic(strategy->context, direction, targets, strategy->variant));
    return run_search_in_hand(strategy) ? STRATEGY_GOING : STRATEGY_SPENT;
}

StrategyState strategy_run(Strategy *strategy)
{
    static StrategyState (*const run[METHODS])(Strategy *) = {[METHOD_GREEDY] = run_greedy,
                                                              [METHOD_PLANNED] = run_planned,
                                                              [METHOD_SCATTERED] = run_scattered,
                                                              [METHOD_DIRECT] = run_direct};
    enum { LEAST_EFFORT = 10000 }; /* so that even a turn with nothing to do uses up the lifetime */
    SearchLimits *limits = &strategy->context->limits;
    const Effort before = limits->effort;
    const StrategyState state = run[strategy->method](strategy);
    limits_spend(limits, LEAST_EFFORT);
    strategy->spent += limits->effort - before;
    strategy->spent_on[strategy->direction] += limits->effort - before;
    const bool too_old = strategy->method != METHOD_GREEDY && strategy->spent > strategy->lifetime;
    return too_old ? STRATEGY_SPENT : state;
}
