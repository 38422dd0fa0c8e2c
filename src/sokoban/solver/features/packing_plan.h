/* A packing plan: the way that an unpacking search took, in reverse. */
#ifndef SOKOBAN_SOLVER_FEATURES_PACKING_PLAN_H
#define SOKOBAN_SOLVER_FEATURES_PACKING_PLAN_H

#include "sokoban/solver/board/board.h"
#include "sokoban/solver/board/transposition.h"

/* The first stage is what the search left on the board, in no order. Each later one brings a box
 * to a new square, from outside the plan or from where an earlier stage parked it. */
typedef struct {
    Word *boxes;  /* the squares that must have one */
    Word *doomed; /* squares that the coming stages will cut off from the rest of the plan */
    Square *steps_to_next;   /* by square: to where the next stage brings its box */
    Square *steps_to_doomed; /* NULL if there is no such square */
} Stage;

typedef struct {
    Stage *stages;
    int count;
} PackingPlan;

/* Unfinished if memory runs out. */
PackingPlan packing_plan_of(const Board *board, const TranspositionTable *table, NodeId end,
                            Arena *arena);

#endif
