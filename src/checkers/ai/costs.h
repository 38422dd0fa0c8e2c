/* How far an army is from home, as a sum over its pieces and over pairs of them. */
#ifndef CHECKERS_AI_COSTS_H
#define CHECKERS_AI_COSTS_H

#include "checkers/ai/battle.h"

enum { COSTS_SHAPES = 8 };

/* A step nearer to home is worth 32. */
typedef struct {
    int straggling;           /* in eighths, times the square of a piece's distance */
    int aside;                /* for each column off the middle line */
    int far_aside;            /* in quarters, times the square of that */
    int outside;              /* for not being in the target */
    int shapes[COSTS_SHAPES]; /* for two pieces near each other; see costs.c */
} CostWeights;

typedef struct {
    int16_t of_cell[GRID_CELLS];
    int16_t of_offset[2 * GRID_CELLS]; /* between two pieces, plus GRID_CELLS */
} Costs;

/* Both were tuned by stochastic approximation: the first for the fewest moves across an empty
 * board, the second by games between two players. */
extern const CostWeights costs_alone;
extern const CostWeights costs_opposed;

void costs_set(Costs *costs, const Army *army, const CostWeights *weights);

/* What a piece on `cell` costs, beside all of `pieces` but the one on `from`. */
static inline int costs_of_piece(const Costs *costs, const Cell pieces[CHECKERS_PIECES], Cell from,
                                 Cell cell)
{
    const int16_t *beside = costs->of_offset + GRID_CELLS - cell;
    int cost = costs->of_cell[cell] - beside[from];
#pragma GCC unroll 10
    for (int i = 0; i < CHECKERS_PIECES; i++)
        cost += beside[pieces[i]];
    return cost;
}

static inline int costs_saving(const Costs *costs, const Cell pieces[CHECKERS_PIECES], Cell from,
                               Cell to)
{
    return costs_of_piece(costs, pieces, from, from) - costs_of_piece(costs, pieces, from, to);
}

#endif
