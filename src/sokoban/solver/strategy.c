#include "sokoban/solver/strategy.h"

#include "sokoban/solver/approach.h"
#include "sokoban/solver/pack.h"
#include "sokoban/solver/quick.h"
#include "sokoban/solver/unpack.h"

#include <glib.h>
#include <stdlib.h>

enum { TURN = 250000, MOST_SQUARES = 4096, MOST_BOXES = 400, SCATTERED_PHASES = 5 };

struct Strategy {
    Workshop *workshop;
    Method method;
    unsigned variant;
    Effort lifetime;
    Effort spent;
    Effort spent_on[DIRECTIONS];
    Effort phase_end;
    int direction; /* of the search in hand */
    Quick *quick[DIRECTIONS];
    Fess *fess[DIRECTIONS];
};

bool strategy_suits(const Maze *maze, Method method)
{
    return method == METHOD_QUICK ||
           (maze->squares <= MOST_SQUARES && maze->box_count <= MOST_BOXES);
}

Strategy *strategy_new(Workshop *workshop, Method method, unsigned variant, Effort lifetime)
{
    Strategy *strategy = g_new0(Strategy, 1);
    *strategy = (Strategy){
        .workshop = workshop, .method = method, .variant = variant, .lifetime = lifetime};
    return strategy;
}

void strategy_free(Strategy *strategy)
{
    for (int direction = 0; strategy && direction < DIRECTIONS; direction++) {
        quick_free(strategy->quick[direction]);
        fess_free(strategy->fess[direction]);
    }
    free(strategy);
}

size_t strategy_bytes(const Strategy *strategy)
{
    size_t bytes = 0;
    for (int direction = 0; strategy && direction < DIRECTIONS; direction++) {
        bytes += strategy->quick[direction] ? quick_bytes(strategy->quick[direction]) : 0;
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
    return strategy->workshop->meter.effort + TURN;
}

/* Starts a search in the guide's direction, in place of any earlier one. */
static void start(Strategy *strategy, Guide *guide)
{
    strategy->direction = guide->direction;
    fess_free(strategy->fess[guide->direction]);
    strategy->fess[guide->direction] = fess_new(strategy->workshop, guide, strategy->variant);
}

static bool run_search_in_hand(const Strategy *strategy)
{
    return fess_run(strategy->fess[strategy->direction], end_of_turn(strategy));
}

static StrategyState run_quick(Strategy *strategy)
{
    strategy->direction = direction_behind(strategy);
    Quick **quick = &strategy->quick[strategy->direction];
    if (!*quick)
        *quick = quick_new(strategy->workshop, strategy->direction);
    return quick_run(*quick, end_of_turn(strategy)) ? STRATEGY_GOING : STRATEGY_REFUTED;
}

static StrategyState run_planned(Strategy *strategy)
{
    Workshop *workshop = strategy->workshop;
    if (strategy->fess[FORWARD])
        return run_search_in_hand(strategy) ? STRATEGY_GOING : STRATEGY_SPENT;
    if (!strategy->fess[BACKWARD])
        start(strategy, unpack_guide(workshop, true, strategy->variant));
    const bool going = run_search_in_hand(strategy);
    Fess *planner = strategy->fess[BACKWARD];
    if ((!going || strategy->spent > strategy->lifetime / 3) && fess_best(planner) != NO_NODE) {
        const PackingPlan plan =
            packing_plan_of(workshop->maze, fess_trail(planner), fess_best(planner));
        fess_free(planner);
        strategy->fess[BACKWARD] = NULL;
        start(strategy, pack_guide(workshop_hotspots(workshop), plan, strategy->variant));
    }
    return STRATEGY_GOING;
}

/* Each phase replaces the older of the two searches by one that aims at the other's best position.
 * They draw closer, and meeting anywhere in the other's trail is enough. */
static StrategyState run_scattered(Strategy *strategy)
{
    const Effort phase = strategy->lifetime / SCATTERED_PHASES;
    if (!strategy->fess[BACKWARD]) {
        start(strategy, unpack_guide(strategy->workshop, false, strategy->variant));
        strategy->phase_end = phase / 2;
    }
    const bool going = run_search_in_hand(strategy);
    const Fess *last = strategy->fess[strategy->direction];
    if ((!going || strategy->spent > strategy->phase_end) && fess_best(last) != NO_NODE) {
        const Word *aim = trail_layout(fess_trail(last), fess_best(last));
        start(strategy,
              approach_guide(strategy->workshop, !strategy->direction, aim, strategy->variant));
        strategy->phase_end = strategy->spent + phase;
    }
    return STRATEGY_GOING;
}

static StrategyState run_direct(Strategy *strategy)
{
    const int direction = strategy->direction = direction_behind(strategy);
    const Word *targets = strategy->workshop->deadlocks[direction].course->targets;
    if (!strategy->fess[direction])
        start(strategy, approach_guide(strategy->workshop, direction, targets, strategy->variant));
    return run_search_in_hand(strategy) ? STRATEGY_GOING : STRATEGY_SPENT;
}

StrategyState strategy_run(Strategy *strategy)
{
    static StrategyState (*const run[METHODS])(Strategy *) = {[METHOD_QUICK] = run_quick,
                                                              [METHOD_PLANNED] = run_planned,
                                                              [METHOD_SCATTERED] = run_scattered,
                                                              [METHOD_DIRECT] = run_direct};
    enum { LEAST_EFFORT = 10000 }; /* so that even a turn with nothing to do uses up the lifetime */
    Meter *meter = &strategy->workshop->meter;
    const Effort before = meter->effort;
    const StrategyState state = run[strategy->method](strategy);
    meter_spend(meter, LEAST_EFFORT);
    strategy->spent += meter->effort - before;
    strategy->spent_on[strategy->direction] += meter->effort - before;
    const bool too_old = strategy->method != METHOD_QUICK && strategy->spent > strategy->lifetime;
    return too_old ? STRATEGY_SPENT : state;
}
