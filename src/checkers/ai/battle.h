/* A position in the form that the searches need: quick to change, to change back and to judge. */
#ifndef CHECKERS_AI_BATTLE_H
#define CHECKERS_AI_BATTLE_H

#include "checkers/rules/grid.h"
#include "puzzlegames/checkers.h"

enum { BATTLE_CAMP_DEPTH = 3 /* a camp is the holes within this distance of its tip */ };

typedef struct {
    int seat;
    Cell pieces[CHECKERS_PIECES];
    Cell target[CHECKERS_PIECES];
    uint8_t distance[GRID_CELLS]; /* to the tip of the target */
    uint8_t aside[GRID_CELLS];    /* in columns, from the line between the two tips */
} Army;

typedef struct {
    Grid grid;
    CheckersVariant variant;
    int army_count;
    Army armies[CHECKERS_CAMPS]; /* those still playing, from the one in turn on */
} Battle;

typedef struct {
    uint8_t army;
    uint8_t piece;
    Cell from;
    Cell to;
    int32_t merit; /* for sorting: the greater, the sooner */
} BattleMove;

/* The game must not be over. */
void battle_set(Battle *battle, const Checkers *game);
/* Every move of the army, without a merit. Returns the count. */
int battle_list_moves(Battle *battle, int army, BattleMove moves[CHECKERS_MAX_MOVES]);
/* Keeps moves of equal merit in their order. */
void battle_sort_moves(BattleMove *moves, int count);
bool battle_is_home(const Battle *battle, int army);
int battle_distance_sum(const Battle *battle, int army);
int battle_rearmost(const Battle *battle, int army);

static inline void battle_play(Battle *battle, BattleMove move)
{
    grid_move(&battle->grid, move.from, move.to);
    battle->armies[move.army].pieces[move.piece] = move.to;
}

static inline void battle_take_back(Battle *battle, BattleMove move)
{
    grid_move(&battle->grid, move.to, move.from);
    battle->armies[move.army].pieces[move.piece] = move.from;
}

static inline int battle_gain(const Battle *battle, BattleMove move)
{
    const uint8_t *distance = battle->armies[move.army].distance;
    return distance[move.from] - distance[move.to];
}

#endif
