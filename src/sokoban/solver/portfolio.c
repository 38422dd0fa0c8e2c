#include "sokoban/solver/portfolio.h"

#include "sokoban/solver/strategy.h"

#include <glib.h>

/* A search that goes well ends soon, and one that does not is seldom worth waiting for. So a slot
 * starts again and again with a new variant, and lets each live somewhat longer than the last. */
typedef struct {
    Method method;
    int near_share;      /* of the effort, where the boxes start among the goals */
    int far_share;       /* and where they have to be brought from elsewhere */
    int first_lifetime;  /* milliseconds */
    int lifetime_growth; /* percent */
} Schedule;

static const Schedule schedules[] = {
    {METHOD_GREEDY, 3, 1, 0, 0},       {METHOD_PLANNED, 1, 3, 15, 10},
    {METHOD_SCATTERED, 10, 5, 30, 20}, {METHOD_PLANNED, 1, 4, 150, 200},
    {METHOD_DIRECT, 2, 1, 30, 50},
};

enum {
    SCHEDULES = G_N_ELEMENTS(schedules),
    HEAD_START = 1000000, /* most hints need no more than this, and only the greedy search */
    VARIANTS_PER_SLOT = 1051,
    FAR_PUSHES = 4,
    MOST_EVICTIONS = 6
};

typedef struct {
    const Schedule *schedule;
    Strategy *strategy; /* NULL between two */
    unsigned variant;
    Effort share;
    Effort lifetime;
    Effort spent; /* divided by the share */
    int evictions;
} Slot;

typedef struct {
    ThreadContext *context;
    Slot slots[SCHEDULES];
    int count;
} Portfolio;

bool portfolio_can_be_shared(const Board *board)
{
    int suited = 0;
    for (int i = 0; i < SCHEDULES; i++)
        suited += strategy_suits(board, schedules[i].method);
    return suited > 1;
}

static bool boxes_are_far(const SearchDirection *forward)
{
    const Board *board = forward->board;
    int64_t pushes = 0;
    FOR_EACH_SQUARE (box, board->boxes, board->words)
        pushes += forward->nearest[box];
    return pushes > FAR_PUSHES * board->box_count;
}

/* The first job does just what it would do alone, so that more jobs cannot lose a level. The others
 * run other variants, with the deadlocks that any job has proved. */
static void fill_slots(Portfolio *portfolio, int job)
{
    const bool far = boxes_are_far(portfolio->context->deadlocks[FORWARD].direction);
    for (int i = 0; i < SCHEDULES; i++) {
        const Schedule *schedule = &schedules[i];
        const bool greedy = schedule->method == METHOD_GREEDY;
        if (strategy_suits(portfolio->context->board, schedule->method) && (job == 0 || !greedy))
            portfolio->slots[portfolio->count++] =
                (Slot){.schedule = schedule,
                       .share = (Effort)(far ? schedule->far_share : schedule->near_share),
                       .variant = (unsigned)(job * SCHEDULES + i) * VARIANTS_PER_SLOT,
                       .lifetime = MILLISECONDS(schedule->first_lifetime),
                       .spent = greedy ? 0 : HEAD_START};
    }
}

/* The slot that is furthest behind, or NULL if memory has driven all of them out. */
static Slot *slot_in_turn(Portfolio *portfolio)
{
    Slot *next = NULL;
    for (Slot *slot = portfolio->slots; slot < portfolio->slots + portfolio->count; slot++)
        if (slot->evictions < MOST_EVICTIONS && (!next || slot->spent < next->spent))
            next = slot;
    return next;
}

static void vacate(Slot *slot)
{
    strategy_free(slot->strategy);
    slot->strategy = NULL;
    slot->variant++;
}

/* The greedy search has no variants, and would only fill the memory in the same way again. */
static void evict(Slot *slot)
{
    vacate(slot);
    slot->evictions += slot->schedule->method == METHOD_GREEDY ? MOST_EVICTIONS : 1;
}

/* The search that ran out has lost something and cannot go on, but the largest is to blame. */
static void relieve_memory(Portfolio *portfolio, Slot *out_of_memory)
{
    Slot *largest = out_of_memory;
    for (Slot *slot = portfolio->slots; slot < portfolio->slots + portfolio->count; slot++)
        if (strategy_bytes(slot->strategy) > strategy_bytes(largest->strategy))
            largest = slot;
    evict(largest);
    vacate(out_of_memory);
    portfolio->context->limits.out_of_memory = false;
}

/* Returns whether the level has been proved to have no solution. */
static bool take_turn(Portfolio *portfolio, Slot *slot)
{
    const SearchLimits *limits = &portfolio->context->limits;
    const Effort before = limits->effort;
    if (!slot->strategy)
        slot->strategy =
            strategy_new(portfolio->context, slot->schedule->method, slot->variant, slot->lifetime);
    patterns_exchange(&portfolio->context->deadlocks[FORWARD].patterns);
    patterns_exchange(&portfolio->context->deadlocks[BACKWARD].patterns);
    const StrategyState state = slot->strategy ? strategy_run(slot->strategy) : STRATEGY_GOING;
    slot->spent += (limits->effort - before) / slot->share;
    if (limits->out_of_memory) {
        relieve_memory(portfolio, slot);
    } else if (state == STRATEGY_SPENT) {
        slot->lifetime += MIN(strategy_effort(slot->strategy), slot->lifetime) / 100 *
                          (Effort)slot->schedule->lifetime_growth;
        vacate(slot);
    }
    return state == STRATEGY_REFUTED;
}

static SolverStatus take_turns(Portfolio *portfolio)
{
    while (limits_spend(&portfolio->context->limits, 0)) {
        Slot *slot = slot_in_turn(portfolio);
        if (!slot)
            return SOLVER_MEMORY;
        if (take_turn(portfolio, slot))
            return SOLVER_UNSOLVABLE;
        if (portfolio->context->solved)
            return SOLVER_SOLVED;
    }
    return SOLVER_TIMEOUT;
}

SolverStatus portfolio_run(ThreadContext *context, int job)
{
    Portfolio portfolio = {.context = context};
    fill_slots(&portfolio, job);
    const SolverStatus status = take_turns(&portfolio);
    for (int i = 0; i < portfolio.count; i++)
        vacate(&portfolio.slots[i]);
    return status;
}
