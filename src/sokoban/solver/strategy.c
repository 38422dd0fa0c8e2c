#include "sokoban/solver/strategy.h"

#include "sokoban/solver/search/approach_heuristic.h"
#include "sokoban/solver/search/greedy.h"
#include "sokoban/solver/search/pack_heuristic.h"
#include "sokoban/solver/search/unpack_heuristic.h"

enum { TURN = 250000, SCATTERED_PHASES = 5 };
enum { MOST_PLANNED_SQUARES = 4096, MOST_PLANNED_BOXES = 400, MOST_BOXES = 1000 };

struct Strategy {
    ThreadContext *context;
    Method method;
    unsigned variant;
    Effort lifetime;
    Effort spent;
    Effort spent_on[SEARCH_DIRECTIONS];
    Effort phase_end;
    int phases;    /* that have ended */
    int direction; /* of the search in hand */
    Arena arenas[SEARCH_DIRECTIONS];
    Greedy *greedy[SEARCH_DIRECTIONS];
    Fess *fess[SEARCH_DIRECTIONS];
};

/* A plan has tables that grow with the square of the board, and a score has room for the count of
 * only so many boxes. */
bool strategy_suits(const Board *board, Method method)
{
    if (method == METHOD_PLANNED)
        return board->squares <= MOST_PLANNED_SQUARES && board->box_count <= MOST_PLANNED_BOXES;
    return method == METHOD_GREEDY || board->box_count <= MOST_BOXES;
}

Strategy *strategy_new(ThreadContext *context, Method method, unsigned variant, Effort lifetime)
{
    SearchLimits *limits = &context->limits;
    Strategy *strategy = limits_allocate(limits, sizeof *strategy);
    if (strategy)
        *strategy = (Strategy){.context = context,
                               .method = method,
                               .variant = variant,
                               .lifetime = lifetime,
                               .arenas = {{.limits = limits}, {.limits = limits}}};
    return strategy;
}

static void end_search(Strategy *strategy, int direction)
{
    greedy_free(strategy->greedy[direction]);
    fess_free(strategy->fess[direction]);
    strategy->greedy[direction] = NULL;
    strategy->fess[direction] = NULL;
    arena_clear(&strategy->arenas[direction]);
}

void strategy_free(Strategy *strategy)
{
    if (!strategy)
        return;
    end_search(strategy, FORWARD);
    end_search(strategy, BACKWARD);
    limits_release(&strategy->context->limits, strategy, sizeof *strategy);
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

/* Ends any earlier search in that direction, and returns the arena for the next. */
static Arena *make_way(Strategy *strategy, int direction)
{
    end_search(strategy, direction);
    strategy->direction = direction;
    return &strategy->arenas[direction];
}

static void start(Strategy *strategy, Heuristic *heuristic)
{
    strategy->fess[strategy->direction] = fess_new(strategy->context, heuristic, strategy->variant,
                                                   &strategy->arenas[strategy->direction]);
}

static void start_unpacking(Strategy *strategy, int direction, bool has_sinks)
{
    Arena *arena = make_way(strategy, direction);
    start(strategy,
          unpack_heuristic(strategy->context, direction, has_sinks, strategy->variant, arena));
}

static void start_packing(Strategy *strategy, const Fess *planner)
{
    Arena *arena = make_way(strategy, FORWARD);
    const PackingPlan plan =
        packing_plan_of(strategy->context->board, fess_table(planner), fess_best(planner), arena);
    start(strategy,
          pack_heuristic(context_hotspots(strategy->context), plan, strategy->variant, arena));
}

static void start_approach(Strategy *strategy, int direction, const Word *aim)
{
    Arena *arena = make_way(strategy, direction);
    start(strategy,
          approach_heuristic(strategy->context, direction, aim, strategy->variant, arena));
}

/* A search that could not be started for want of memory counts as going: the limits tell. */
static bool run_search_in_hand(const Strategy *strategy)
{
    Fess *fess = strategy->fess[strategy->direction];
    return !fess || fess_run(fess, end_of_turn(strategy));
}

static bool has_best(const Fess *fess)
{
    return fess && fess_best(fess) != NO_NODE;
}

static StrategyState run_greedy(Strategy *strategy)
{
    strategy->direction = direction_behind(strategy);
    Greedy **greedy = &strategy->greedy[strategy->direction];
    if (!*greedy)
        *greedy = greedy_new(strategy->context, strategy->direction,
                             &strategy->arenas[strategy->direction]);
    return !*greedy || greedy_run(*greedy, end_of_turn(strategy)) ? STRATEGY_GOING
                                                                  : STRATEGY_REFUTED;
}

static StrategyState run_planned(Strategy *strategy)
{
    if (strategy->fess[FORWARD])
        return run_search_in_hand(strategy) ? STRATEGY_GOING : STRATEGY_SPENT;
    if (!strategy->fess[BACKWARD])
        start_unpacking(strategy, BACKWARD, true);
    const bool going = run_search_in_hand(strategy);
    const Fess *planner = strategy->fess[BACKWARD];
    if ((!going || strategy->spent > strategy->lifetime / 3) && has_best(planner)) {
        start_packing(strategy, planner);
        end_search(strategy, BACKWARD);
    }
    return STRATEGY_GOING;
}

/* Each phase replaces the older of the two searches by one that aims at the other's best position.
 * They draw closer, and meeting anywhere in the other's transposition table is enough. A phase
 * goes on for as long as it gains, which on a large level is far beyond its share of the lifetime.
 */
static StrategyState run_scattered(Strategy *strategy)
{
    const Effort phase = strategy->lifetime / SCATTERED_PHASES;
    if (!strategy->fess[strategy->direction]) {
        start_unpacking(strategy, strategy->variant % 3 == 0 ? FORWARD : BACKWARD, false);
        strategy->phase_end = phase / 2;
    }
    const bool going = run_search_in_hand(strategy);
    const Fess *last = strategy->fess[strategy->direction];
    if (going && (!last || strategy->spent <= strategy->phase_end || fess_is_gaining(last)))
        return STRATEGY_GOING;
    if (!has_best(last) || strategy->phases++ == SCATTERED_PHASES)
        return STRATEGY_SPENT;
    const Word *aim = transposition_layout(fess_table(last), fess_best(last));
    start_approach(strategy, !strategy->direction, aim);
    strategy->phase_end = strategy->spent + phase;
    return STRATEGY_GOING;
}

static StrategyState run_direct(Strategy *strategy)
{
    const int direction = strategy->direction = direction_behind(strategy);
    const Word *targets = strategy->context->deadlocks[direction].direction->targets;
    if (!strategy->fess[direction])
        start_approach(strategy, direction, targets);
    return run_search_in_hand(strategy) ? STRATEGY_GOING : STRATEGY_SPENT;
}

static bool is_too_old(const Strategy *strategy)
{
    const Fess *fess = strategy->fess[strategy->direction];
    if (strategy->method == METHOD_DIRECT && fess && fess_is_gaining(fess))
        return false;
    return (strategy->method == METHOD_PLANNED || strategy->method == METHOD_DIRECT) &&
           strategy->spent > strategy->lifetime;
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
    return is_too_old(strategy) ? STRATEGY_SPENT : state;
}
