/* One attempt at a level: one or two searches, run a short turn at a time. */
#ifndef SOLVER_STRATEGY_H
#define SOLVER_STRATEGY_H

#include "sokoban/solver/search/context.h"

typedef enum {
    METHOD_GREEDY,    /* single pushes and pulls, from both ends */
    METHOD_PLANNED,   /* find a packing plan, then follow it */
    METHOD_SCATTERED, /* pull the boxes apart, then have each end aim at the other's best */
    METHOD_DIRECT,    /* macro moves from both ends, each aimed at the other end */
    METHODS
} Method;

typedef enum {
    STRATEGY_GOING,
    STRATEGY_SPENT,  /* another variant may do better */
    STRATEGY_REFUTED /* it has proved that there is no solution */
} StrategyState;

typedef struct Strategy Strategy;

/* Whether the level is small enough for the method's tables. */
bool strategy_suits(const Board *board, Method method);

/* All but the greedy method give up after about `lifetime`. NULL if memory runs out. */
Strategy *strategy_new(ThreadContext *context, Method method, unsigned variant, Effort lifetime);
void strategy_free(Strategy *strategy);
size_t strategy_bytes(const Strategy *strategy);
Effort strategy_effort(const Strategy *strategy);
/* Takes one turn. A solution shows in the thread context. */
StrategyState strategy_run(Strategy *strategy);

#endif
