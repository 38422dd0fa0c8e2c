/* How far a side is from home, as a sum over its pieces and over pairs of them. */
#ifndef CHECKERS_AI_EVALUATION_H
#define CHECKERS_AI_EVALUATION_H

#include "checkers/ai/position.h"

enum { EVALUATION_SHAPES = 8 };

/* A step nearer to home is worth 32. */
typedef struct {
    int straggling;                /* in eighths, times the square of a piece's distance */
    int aside;                     /* for each column off the middle line */
    int far_aside;                 /* in quarters, times the square of that */
    int outside;                   /* for not being in the target */
    int shapes[EVALUATION_SHAPES]; /* for two pieces near each other; see evaluation.c */
} EvaluationWeights;

typedef struct {
    int piece_count;
    int16_t of_cell[GRID_CELLS];
    int16_t of_offset[2 * GRID_CELLS]; /* between two pieces, plus GRID_CELLS */
} Evaluation;

/* Both were tuned by stochastic approximation: the first for the fewest moves across an empty
 * board, the second by games between two players. */
extern const EvaluationWeights weights_alone;
extern const EvaluationWeights weights_opposed;

void evaluation_set(Evaluation *evaluation, const Side *side, const EvaluationWeights *weights);

/* What a piece on `cell` costs, beside all of `pieces` but the one on `from`. */
static inline int evaluation_of_piece(const Evaluation *evaluation,
                                      const Cell pieces[CHECKERS_MOST_PIECES], Cell from, Cell cell)
{
    const int16_t *beside = evaluation->of_offset + GRID_CELLS - cell;
    int cost = evaluation->of_cell[cell] - beside[from];
#pragma GCC unroll 10
    for (int i = 0; i < CHECKERS_PIECES; i++)
        cost += beside[pieces[i]];
    for (int i = CHECKERS_PIECES; i < evaluation->piece_count; i++)
        cost += beside[pieces[i]];
    return cost;
}

static inline int evaluation_saving(const Evaluation *evaluation,
                                    const Cell pieces[CHECKERS_MOST_PIECES], Cell from, Cell to)
{
    return evaluation_of_piece(evaluation, pieces, from, from) -
           evaluation_of_piece(evaluation, pieces, from, to);
}

#endif
