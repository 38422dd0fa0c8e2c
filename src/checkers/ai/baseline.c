/* The two fixed opponents that strength is measured against. */
#include "checkers/ai/searches.h"

#include <glib.h>

enum { WIN = 1000, DEPTH = 3, KEY_RANGE = 2 * CHECKERS_ROWS };

static int distance_to_gap(const SearchPosition *position, Cell cell)
{
    int nearest = 0;
    for (int i = 0; i < position->sides[0].piece_count; i++) {
        const Cell gap = position->sides[0].target[i];
        if (grid_has_piece(&position->grid, gap))
            continue;
        if (gap == cell)
            return 0;
        const int distance = checkers_distance(grid_hole(cell), grid_hole(gap));
        nearest = nearest == 0 ? distance : MIN(nearest, distance);
    }
    return nearest;
}

int baseline_list_moves(SearchPosition *position, ScoredMove moves[CHECKERS_MOST_MOVES])
{
    const int count = position_list_moves(position, 0, moves);
    for (int i = 0; i < count; i++) {
        const ScoredMove move = moves[i];
        int score =
            position_gain(position, move) * KEY_RANGE + position->sides[0].distance[move.from];
        score = score * KEY_RANGE + distance_to_gap(position, move.from) -
                distance_to_gap(position, move.to);
        /* Cells rise with hole numbers. */
        moves[i].score = (score * GRID_CELLS - move.from) * GRID_CELLS - move.to;
    }
    position_sort_moves(moves, count);
    return count;
}

static int best_reply(SearchPosition *position, int ply, int alpha, int beta);

/* What the move, the `ply`th of the search, is worth to the side that makes it. */
static int value_of(SearchPosition *position, ScoredMove move, int ply, int alpha, int beta)
{
    const int other = 1 - move.side;
    int value;
    position_make(position, move);
    if (position_is_home(position, move.side))
        value = WIN - ply;
    else if (position_is_home(position, other))
        value = ply - WIN;
    else if (ply == DEPTH)
        value = position_distance_sum(position, other) - position_distance_sum(position, move.side);
    else
        value = -best_reply(position, ply + 1, -beta, -alpha);
    position_unmake(position, move);
    return value;
}

static int best_reply(SearchPosition *position, int ply, int alpha, int beta)
{
    const int side = (ply + 1) % 2;
    ScoredMove moves[CHECKERS_MOST_MOVES];
    const int count = position_list_moves(position, side, moves);
    if (count == 0)
        return position_distance_sum(position, 1 - side) - position_distance_sum(position, side);
    /* Below the root the order changes only the speed. */
    for (int i = 0; i < count; i++)
        moves[i].score = position_gain(position, moves[i]);
    position_sort_moves(moves, count);
    for (int i = 0; i < count && alpha < beta; i++) {
        const int value = value_of(position, moves[i], ply, alpha, beta);
        alpha = MAX(alpha, value);
    }
    return alpha;
}

ScoredMove baseline_depth3(SearchPosition *position)
{
    ScoredMove moves[CHECKERS_MOST_MOVES];
    const int count = baseline_list_moves(position, moves);
    int best = 0;
    int alpha = -WIN;
    for (int i = 0; i < count && position->side_count > 1; i++) {
        const int value = value_of(position, moves[i], 1, alpha, WIN);
        if (value > alpha) {
            alpha = value;
            best = i;
        }
    }
    return moves[best];
}
