/* A position in the form that the searches need: quick to change, to change back and to judge. */
#ifndef CHECKERS_FIELD_H
#define CHECKERS_FIELD_H

#include "checkers/grid.h"
#include "puzzlegames/checkers.h"

enum { FIELD_CAMP_DEPTH = 3 /* a camp is the holes within this distance of its tip */ };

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
} Field;

typedef struct {
    uint8_t army;
    uint8_t piece;
    Cell from;
    Cell to;
    int32_t merit; /* for sorting: the greater, the sooner */
} FieldMove;

/* The game must not be over. */
void field_set(Field *field, const Checkers *game);
/* Every move of the army, without a merit. Returns the count. */
int field_list_moves(Field *field, int army, FieldMove moves[CHECKERS_MAX_MOVES]);
/* Keeps moves of equal merit in their order. */
void field_sort_moves(FieldMove *moves, int count);
bool field_is_home(const Field *field, int army);
int field_distance_sum(const Field *field, int army);
int field_rearmost(const Field *field, int army);

static inline void field_play(Field *field, FieldMove move)
{
    grid_move(&field->grid, move.from, move.to);
    field->armies[move.army].pieces[move.piece] = move.to;
}

static inline void field_take_back(Field *field, FieldMove move)
{
    grid_move(&field->grid, move.to, move.from);
    field->armies[move.army].pieces[move.piece] = move.from;
}

static inline int field_gain(const Field *field, FieldMove move)
{
    const uint8_t *distance = field->armies[move.army].distance;
    return distance[move.from] - distance[move.to];
}

#endif
