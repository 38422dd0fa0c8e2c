#include "checkers/field.h"

#include "base/numbers.h"
#include "checkers/state.h"

#include <stdlib.h>

static void army_set(Army *army, const Checkers *game, int seat)
{
    *army = (Army){.seat = seat};
    int pieces = 0;
    int targets = 0;
    for (int hole = 0; hole < CHECKERS_HOLES; hole++) {
        const Cell cell = grid_cell(hole);
        const int upright = checkers_turned(hole, -checkers_target(seat));
        army->distance[cell] = (uint8_t)checkers_distance(upright, checkers_tip(0));
        army->aside[cell] = (uint8_t)abs(checkers_column(upright) - CHECKERS_COLUMNS / 2);
        if (game->grid.cells[cell] == seat)
            army->pieces[pieces++] = cell;
        if (army->distance[cell] <= FIELD_CAMP_DEPTH)
            army->target[targets++] = cell;
    }
}

void field_set(Field *field, const Checkers *game)
{
    field->grid = game->grid;
    field->variant = game->variant;
    field->army_count = 0;
    int seat = game->turn;
    do {
        army_set(&field->armies[field->army_count++], game, seat);
        seat = checkers_seat_after(game, seat);
    } while (seat != game->turn);
}

int field_list_moves(Field *field, int army, FieldMove moves[CHECKERS_MAX_MOVES])
{
    int count = 0;
    for (int piece = 0; piece < CHECKERS_PIECES; piece++) {
        const Cell from = field->armies[army].pieces[piece];
        Cell reach[GRID_MAX_REACH];
        const int reached = grid_reach(&field->grid, from, reach);
        for (int i = 0; i < reached; i++)
            moves[count++] = (FieldMove){(uint8_t)army, (uint8_t)piece, from, reach[i], 0};
    }
    return count;
}

void field_sort_moves(FieldMove *moves, int count)
{
    for (int i = 1; i < count; i++) {
        const FieldMove move = moves[i];
        int at = i;
        for (; at > 0 && moves[at - 1].merit < move.merit; at--)
            moves[at] = moves[at - 1];
        moves[at] = move;
    }
}

bool field_is_home(const Field *field, int army)
{
    const Army *own = &field->armies[army];
    int arrived = 0;
    for (int i = 0; i < CHECKERS_PIECES; i++) {
        if (!grid_has_piece(&field->grid, own->target[i]))
            return false;
        arrived += field->grid.cells[own->target[i]] == own->seat;
    }
    return arrived >= (field->variant == CHECKERS_FAIR ? 1 : CHECKERS_PIECES);
}

int field_distance_sum(const Field *field, int army)
{
    int sum = 0;
    for (int i = 0; i < CHECKERS_PIECES; i++)
        sum += field->armies[army].distance[field->armies[army].pieces[i]];
    return sum;
}

int field_rearmost(const Field *field, int army)
{
    int rearmost = 0;
    for (int i = 0; i < CHECKERS_PIECES; i++)
        rearmost = int_max(rearmost, field->armies[army].distance[field->armies[army].pieces[i]]);
    return rearmost;
}
