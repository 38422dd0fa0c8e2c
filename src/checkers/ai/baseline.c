#include "checkers/ai/baseline.h"

#include <glib.h>

enum { WIN = 1000, DEPTH = 3, KEY_RANGE = 2 * CHECKERS_ROWS };

static int distance_to_gap(const Battle *battle, Cell cell)
{
    int nearest = 0;
    for (int i = 0; i < CHECKERS_PIECES; i++) {
        const Cell gap = battle->armies[0].target[i];
        if (grid_has_piece(&battle->grid, gap))
            continue;
        if (gap == cell)
            return 0;
        const int distance = checkers_distance(grid_hole(cell), grid_hole(gap));
        nearest = nearest == 0 ? distance : MIN(nearest, distance);
    }
    return nearest;
}

int baseline_list_moves(Battle *battle, BattleMove moves[CHECKERS_MAX_MOVES])
{
    const int count = battle_list_moves(battle, 0, moves);
    for (int i = 0; i < count; i++) {
        const BattleMove move = moves[i];
        int merit = battle_gain(battle, move) * KEY_RANGE + battle->armies[0].distance[move.from];
        merit = merit * KEY_RANGE + distance_to_gap(battle, move.from) -
                distance_to_gap(battle, move.to);
        /* Cells rise with hole numbers. */
        moves[i].merit = (merit * GRID_CELLS - move.from) * GRID_CELLS - move.to;
    }
    battle_sort_moves(moves, count);
    return count;
}

static int best_reply(Battle *battle, int ply, int alpha, int beta);

/* What the move, the `ply`th of the search, is worth to the army that makes it. */
static int value_of(Battle *battle, BattleMove move, int ply, int alpha, int beta)
{
    const int other = 1 - move.army;
    int value;
    battle_play(battle, move);
    if (battle_is_home(battle, move.army))
        value = WIN - ply;
    else if (battle_is_home(battle, other))
        value = ply - WIN;
    else if (ply == DEPTH)
        value = battle_distance_sum(battle, other) - battle_distance_sum(battle, move.army);
    else
        value = -best_reply(battle, ply + 1, -beta, -alpha);
    battle_take_back(battle, move);
    return value;
}

static int best_reply(Battle *battle, int ply, int alpha, int beta)
{
    const int army = (ply + 1) % 2;
    BattleMove moves[CHECKERS_MAX_MOVES];
    const int count = battle_list_moves(battle, army, moves);
    if (count == 0)
        return battle_distance_sum(battle, 1 - army) - battle_distance_sum(battle, army);
    /* Below the root the order changes only the speed. */
    for (int i = 0; i < count; i++)
        moves[i].merit = battle_gain(battle, moves[i]);
    battle_sort_moves(moves, count);
    for (int i = 0; i < count && alpha < beta; i++) {
        const int value = value_of(battle, moves[i], ply, alpha, beta);
        alpha = MAX(alpha, value);
    }
    return alpha;
}

BattleMove baseline_depth3(Battle *battle)
{
    BattleMove moves[CHECKERS_MAX_MOVES];
    const int count = baseline_list_moves(battle, moves);
    int best = 0;
    int alpha = -WIN;
    for (int i = 0; i < count && battle->army_count > 1; i++) {
        const int value = value_of(battle, moves[i], 1, alpha, WIN);
        if (value > alpha) {
            alpha = value;
            best = i;
        }
    }
    return moves[best];
}
