#include "checkers/ai/battle.h"

#include "checkers/rules/state.h"

#include <glib.h>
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
        if (army->distance[cell] <= BATTLE_CAMP_DEPTH)
            army->target[targets++] = cell;
    }
}

void battle_set(Battle *battle, const Checkers *game)
{
    battle->grid = game->grid;
    battle->variant = game->variant;
    battle->army_count = 0;
    int seat = game->turn;
    do {
        army_set(&battle->armies[battle->army_count++], game, seat);
        seat = checkers_seat_after(game, seat);
    } while (seat != game->turn);
}

int battle_list_moves(Battle *battle, int army, BattleMove moves[CHECKERS_MAX_MOVES])
{
    int count = 0;
    for (int piece = 0; piece < CHECKERS_PIECES; piece++) {
        const Cell from = battle->armies[army].pieces[piece];
        Cell reach[GRID_MAX_REACH];
        const int reached = grid_reach(&battle->grid, from, reach);
        for (int i = 0; i < reached; i++)
            moves[count++] = (BattleMove){(uint8_t)army, (uint8_t)piece, from, reach[i], 0};
    }
    return count;
}

void battle_sort_moves(BattleMove *moves, int count)
{
    for (int i = 1; i < count; i++) {
        const BattleMove move = moves[i];
        int at = i;
        for (; at > 0 && moves[at - 1].merit < move.merit; at--)
            moves[at] = moves[at - 1];
        moves[at] = move;
    }
}

bool battle_is_home(const Battle *battle, int army)
{
    const Army *own = &battle->armies[army];
    int arrived = 0;
    for (int i = 0; i < CHECKERS_PIECES; i++) {
        if (!grid_has_piece(&battle->grid, own->target[i]))
            return false;
        arrived += battle->grid.cells[own->target[i]] == own->seat;
    }
    return arrived >= (battle->variant == CHECKERS_FAIR ? 1 : CHECKERS_PIECES);
}

int battle_distance_sum(const Battle *battle, int army)
{
    int sum = 0;
    for (int i = 0; i < CHECKERS_PIECES; i++)
        sum += battle->armies[army].distance[battle->armies[army].pieces[i]];
    return sum;
}

int battle_rearmost(const Battle *battle, int army)
{
    int rearmost = 0;
    for (int i = 0; i < CHECKERS_PIECES; i++)
        rearmost = MAX(rearmost, battle->armies[army].distance[battle->armies[army].pieces[i]]);
    return rearmost;
}
