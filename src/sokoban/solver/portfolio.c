#include "sokoban/solver/portfolio.h"

#include "sokoban/solver/strategy.h"

#include <glib.h>

/* A search that goes well ends soon, and one that does not is seldom worth waiting for. So a seat
 * starts again and again with a new variant, and lets each live somewhat longer than the last. */
typedef struct {
    Method method;
    int share;           /* of the effort */
    int first_lifetime;  /* milliseconds */
    int lifetime_growth; /* percent */
} Recipe;

static const Recipe recipes[] = {
    {METHOD_QUICK, 3, 0, 0},       {METHOD_PLANNED, 3, 15, 10}, {METHOD_SCATTERED, 4, 40, 30},
    {METHOD_PLANNED, 2, 150, 200}, {METHOD_DIRECT, 1, 30, 50},
};

enum {
    RECIPES = G_N_ELEMENTS(recipes),
    HEAD_START = 1000000, /* most hints need no more than this, and only the quick search */
    VARIANTS_PER_SEAT = 1051,
    MOST_EVICTIONS = 6
};

typedef struct {
    const Recipe *recipe;
    Strategy *strategy; /* NULL between two */
    unsigned variant;
    Effort lifetime;
    Effort spent; /* divided by the share */
    int evictions;
} Seat;

typedef struct {
    Workshop *workshop;
    Seat seats[RECIPES];
    int count;
} Portfolio;

bool portfolio_can_be_shared(const Maze *maze)
{
    int suited = 0;
    for (int i = 0; i < RECIPES; i++)
        suited += strategy_suits(maze, recipes[i].method);
    return suited > 1;
}

/* The recipes are dealt out among the jobs. Jobs beyond them repeat all but the quick one. */
static void take_seats(Portfolio *portfolio, int job, int jobs)
{
    for (int seat = job; seat < RECIPES || seat == job; seat += jobs) {
        const Recipe *recipe = &recipes[seat < RECIPES ? seat : 1 + seat % (RECIPES - 1)];
        if (strategy_suits(portfolio->workshop->maze, recipe->method))
            portfolio->seats[portfolio->count++] =
                (Seat){.recipe = recipe,
                       .variant = (unsigned)seat * VARIANTS_PER_SEAT,
                       .lifetime = MILLISECONDS(recipe->first_lifetime),
                       .spent = recipe->method == METHOD_QUICK ? 0 : HEAD_START};
    }
}

/* The seat that is furthest behind, or NULL if memory has driven all of them out. */
static Seat *seat_in_turn(Portfolio *portfolio)
{
    Seat *next = NULL;
    for (Seat *seat = portfolio->seats; seat < portfolio->seats + portfolio->count; seat++)
        if (seat->evictions < MOST_EVICTIONS && (!next || seat->spent < next->spent))
            next = seat;
    return next;
}

static void vacate(Seat *seat)
{
    strategy_free(seat->strategy);
    seat->strategy = NULL;
    seat->variant++;
}

/* The quick search has no variants, and would only fill the memory in the same way again. */
static void evict(Seat *seat)
{
    vacate(seat);
    seat->evictions += seat->recipe->method == METHOD_QUICK ? MOST_EVICTIONS : 1;
}

/* The starved search has lost something and cannot go on, but the largest is to blame. */
static void relieve_memory(Portfolio *portfolio, Seat *starved)
{
    Seat *largest = starved;
    for (Seat *seat = portfolio->seats; seat < portfolio->seats + portfolio->count; seat++)
        if (strategy_bytes(seat->strategy) > strategy_bytes(largest->strategy))
            largest = seat;
    evict(largest);
    vacate(starved);
    portfolio->workshop->meter.starved = false;
}

/* Returns whether the level has been proved to have no solution. */
static bool take_turn(Portfolio *portfolio, Seat *seat)
{
    const Meter *meter = &portfolio->workshop->meter;
    const Effort before = meter->effort;
    if (!seat->strategy)
        seat->strategy =
            strategy_new(portfolio->workshop, seat->recipe->method, seat->variant, seat->lifetime);
    const StrategyState state = strategy_run(seat->strategy);
    seat->spent += (meter->effort - before) / (Effort)seat->recipe->share;
    if (meter->starved) {
        relieve_memory(portfolio, seat);
    } else if (state == STRATEGY_SPENT) {
        seat->lifetime +=
            strategy_effort(seat->strategy) / 100 * (Effort)seat->recipe->lifetime_growth;
        vacate(seat);
    }
    return state == STRATEGY_REFUTED;
}

static SolverStatus take_turns(Portfolio *portfolio)
{
    while (meter_spend(&portfolio->workshop->meter, 0)) {
        Seat *seat = seat_in_turn(portfolio);
        if (!seat)
            return SOLVER_MEMORY;
        if (take_turn(portfolio, seat))
            return SOLVER_UNSOLVABLE;
        if (portfolio->workshop->solved)
            return SOLVER_SOLVED;
    }
    return SOLVER_TIMEOUT;
}

SolverStatus portfolio_run(Workshop *workshop, int job, int jobs)
{
    Portfolio portfolio = {.workshop = workshop};
    take_seats(&portfolio, job, jobs);
    const SolverStatus status = take_turns(&portfolio);
    for (int i = 0; i < portfolio.count; i++)
        vacate(&portfolio.seats[i]);
    return status;
}
