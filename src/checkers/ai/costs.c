#include "checkers/ai/costs.h"

enum { STEP = 32 };

/* Where one piece is from another, in steps along the two forward directions. Mirror images count
 * as the same shape. The shapes that tuning favours are the rungs of a ladder to hop along. */
static const int shapes[COSTS_SHAPES][2] = {{1, 0}, {1, -1}, {1, 1}, {2, 0},
                                            {2, 1}, {2, -1}, {3, 0}, {2, 2}};

const CostWeights costs_alone = {20, 8, 3, 10, {10, 3, -18, 11, -17, -19, 8, -20}};
const CostWeights costs_opposed = {30, 15, 7, 4, {-12, 6, -25, 6, -15, -21, -1, -9}};

void costs_set(Costs *costs, const Army *army, const CostWeights *weights)
{
    *costs = (Costs){0};
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        const int distance = army->distance[cell];
        const int aside = army->aside[cell];
        int cost = STEP * distance + weights->straggling * distance * distance / 8;
        if (distance > BATTLE_CAMP_DEPTH)
            cost +=
                weights->outside + weights->aside * aside + weights->far_aside * aside * aside / 4;
        costs->of_cell[cell] = (int16_t)cost;
    }
    const int left = grid_directions[(army->seat + 1) % GRID_DIRECTIONS];
    const int right = grid_directions[(army->seat + 2) % GRID_DIRECTIONS];
    for (int i = 0; i < COSTS_SHAPES; i++) {
        for (int mirror = 0; mirror < 2; mirror++) {
            const int offset = shapes[i][mirror] * left + shapes[i][1 - mirror] * right;
            costs->of_offset[GRID_CELLS + offset] = (int16_t)weights->shapes[i];
            costs->of_offset[GRID_CELLS - offset] = (int16_t)weights->shapes[i];
        }
    }
}
