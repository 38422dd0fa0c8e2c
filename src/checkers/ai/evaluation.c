#include "checkers/ai/evaluation.h"

enum { STEP = 32 };

/* Where one piece is from another, in steps along the two forward directions. Mirror images count
 * as the same shape. The shapes that tuning favours are the rungs of a ladder to hop along. */
static const int shapes[EVALUATION_SHAPES][2] = {{1, 0}, {1, -1}, {1, 1}, {2, 0},
                                                 {2, 1}, {2, -1}, {3, 0}, {2, 2}};

const EvaluationWeights weights_alone = {20, 8, 3, 10, {10, 3, -18, 11, -17, -19, 8, -20}};
const EvaluationWeights weights_opposed = {30, 15, 7, 4, {-12, 6, -25, 6, -15, -21, -1, -9}};

void evaluation_set(Evaluation *evaluation, const Side *side, const EvaluationWeights *weights)
{
    *evaluation = (Evaluation){.piece_count = side->piece_count};
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        const int distance = side->distance[cell];
        const int aside = side->aside[cell];
        int cost = STEP * distance + weights->straggling * distance * distance / 8;
        if (distance > side->camp_depth)
            cost +=
                weights->outside + weights->aside * aside + weights->far_aside * aside * aside / 4;
        evaluation->of_cell[cell] = (int16_t)cost;
    }
    const int left = grid_directions[(side->seat + 1) % GRID_DIRECTIONS];
    const int right = grid_directions[(side->seat + 2) % GRID_DIRECTIONS];
    for (int i = 0; i < EVALUATION_SHAPES; i++) {
        for (int mirror = 0; mirror < 2; mirror++) {
            const int offset = shapes[i][mirror] * left + shapes[i][1 - mirror] * right;
            evaluation->of_offset[GRID_CELLS + offset] = (int16_t)weights->shapes[i];
            evaluation->of_offset[GRID_CELLS - offset] = (int16_t)weights->shapes[i];
        }
    }
}
