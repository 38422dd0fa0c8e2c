#include "checkers/baseline.h"

#include "base/numbers.h"

enum { WIN = 1000, DEPTH = 3, KEY_RANGE = 2 * CHECKERS_ROWS };

static int distance_to_gap(const Field *field, Cell cell)
{
    int nearest = 0;
    for (int i = 0; i < CHECKERS_PIECES; i++) {
        const Cell gap = field->armies[0].target[i];
        if (grid_has_piece(&field->grid, gap))
            continue;
        if (gap == cell)
            return 0;
        const int distance = checkers_distance(grid_hole(cell), grid_hole(gap));
        nearest = nearest == 0 ? distance : int_min(nearest, distance);
    }
    return nearest;
}

int baseline_list_moves(Field *field, FieldMove moves[CHECKERS_MAX_MOVES])
{
    const int count = field_list_moves(field, 0, moves);
    for (int i = 0; i < count; i++) {
        const FieldMove move = moves[i];
        int merit = field_gain(field, move) * KEY_RANGE + field->armies[0].distance[move.from];
        merit =
            merit * KEY_RANGE + distance_to_gap(field, move.from) - distance_to_gap(field, move.to);
        /* Cells rise with hole numbers. */
        moves[i].merit = (merit * GRID_CELLS - move.from) * GRID_CELLS - move.to;
    }
    field_sort_moves(moves, count);
    return count;
}

static int best_reply(Field *field, int ply, int alpha, int beta);

/* What the move, the `ply`th of the search, is worth to the army that makes it. */
static int value_of(Field *field, FieldMove move, int ply, int alpha, int beta)
{
    const int other = 1 - move.army;
    int value;
    field_play(field, move);
    if (field_is_home(field, move.army))
        value = WIN - ply;
    else if (field_is_home(field, other))
        value = ply - WIN;
    else if (ply == DEPTH)
        value = field_distance_sum(field, other) - field_distance_sum(field, move.army);
    else
        value = -best_reply(field, ply + 1, -beta, -alpha);
    field_take_back(field, move);
    return value;
}

static int best_reply(Field *field, int ply, int alpha, int beta)
{
    const int army = (ply + 1) % 2;
    FieldMove moves[CHECKERS_MAX_MOVES];
    const int count = field_list_moves(field, army, moves);
    if (count == 0)
        return field_distance_sum(field, 1 - army) - field_distance_sum(field, army);
    /* Below the root the order changes only the speed. */
    for (int i = 0; i < count; i++)
        moves[i].merit = field_gain(field, moves[i]);
    field_sort_moves(moves, count);
    for (int i = 0; i < count && alpha < beta; i++)
        alpha = int_max(alpha, value_of(field, moves[i], ply, alpha, beta));
    return alpha;
}

FieldMove baseline_depth3(Field *field)
{
    FieldMove moves[CHECKERS_MAX_MOVES];
    const int count = baseline_list_moves(field, moves);
    int best = 0;
    int alpha = -WIN;
    for (int i = 0; i < count && field->army_count > 1; i++) {
        const int value = value_of(field, moves[i], 1, alpha, WIN);
        if (value > alpha) {
            alpha = value;
            best = i;
        }
    }
    return moves[best];
}
