#include "checkers/ai/position.h"

#include "checkers/rules/state.h"

#include <stdlib.h>

static void side_set(Side *side, const Checkers *game, int seat)
{
    *side = (Side){
        .seat = seat, .piece_count = checkers_piece_count(game), .camp_depth = game->camp_rows - 1};
    int pieces = 0;
    int targets = 0;
    for (int hole = 0; hole < CHECKERS_HOLES; hole++) {
        const Cell cell = grid_cell(hole);
        const int upright = checkers_turned(hole, -checkers_target(seat));
        side->distance[cell] = (uint8_t)checkers_distance(upright, checkers_tip(0));
        side->aside[cell] = (uint8_t)abs(checkers_column(upright) - CHECKERS_COLUMNS / 2);
        if (game->grid.cells[cell] == seat)
            side->pieces[pieces++] = cell;
        if (side->distance[cell] <= side->camp_depth)
            side->target[targets++] = cell;
    }
}

void position_set(SearchPosition *position, const Checkers *game)
{
    position->grid = game->grid;
    position->variant = game->variant;
    position->side_count = 0;
    int seat = game->turn;
    do {
        side_set(&position->sides[position->side_count++], game, seat);
        seat = checkers_seat_after(game, seat);
    } while (seat != game->turn);
}

int position_list_moves(SearchPosition *position, int side, ScoredMove moves[CHECKERS_MOST_MOVES])
{
    int count = 0;
    for (int piece = 0; piece < position->sides[0].piece_count; piece++) {
        const Cell from = position->sides[side].pieces[piece];
        Cell reach[GRID_MAX_REACH];
        const int reached = grid_reach(&position->grid, from, reach);
        for (int i = 0; i < reached; i++)
            moves[count++] = (ScoredMove){(uint8_t)side, (uint8_t)piece, from, reach[i], 0};
    }
    return count;
}

void position_sort_moves(ScoredMove *moves, int count)
{
    for (int i = 1; i < count; i++) {
        const ScoredMove move = moves[i];
        int at = i;
        for (; at > 0 && moves[at - 1].score < move.score; at--)
            moves[at] = moves[at - 1];
        moves[at] = move;
    }
}

bool position_is_home(const SearchPosition *position, int side)
{
    const Side *own = &position->sides[side];
    int arrived = 0;
    for (int i = 0; i < position->sides[0].piece_count; i++) {
        if (!grid_has_piece(&position->grid, own->target[i]))
            return false;
        arrived += position->grid.cells[own->target[i]] == own->seat;
    }
    return arrived >= (position->variant == CHECKERS_FAIR ? 1 : position->sides[0].piece_count);
}

int position_distance_sum(const SearchPosition *position, int side)
{
    int sum = 0;
    for (int i = 0; i < position->sides[0].piece_count; i++)
        sum += position->sides[side].distance[position->sides[side].pieces[i]];
    return sum;
}
