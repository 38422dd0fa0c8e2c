/* A position in the form that the searches need: quick to change, to change back and to judge. */
#ifndef CHECKERS_AI_POSITION_H
#define CHECKERS_AI_POSITION_H

#include "checkers/rules/grid.h"
#include "puzzlegames/checkers.h"

typedef struct {
    int seat;
    int piece_count;
    int camp_depth; /* a camp is the holes within this distance of its tip */
    Cell pieces[CHECKERS_MOST_PIECES];
    Cell target[CHECKERS_MOST_PIECES];
    uint8_t distance[GRID_CELLS]; /* to the tip of the target */
    uint8_t aside[GRID_CELLS];    /* in columns, from the line between the two tips */
} Side;

typedef struct {
    Grid grid;
    CheckersVariant variant;
    int side_count;
    Side sides[CHECKERS_CAMPS]; /* those still playing, from the one in turn on */
} SearchPosition;

typedef struct {
    uint8_t side;
    uint8_t piece;
    Cell from;
    Cell to;
    int32_t score; /* for sorting: the greater, the sooner */
} ScoredMove;

/* The game must not be over. */
void position_set(SearchPosition *position, const Checkers *game);
/* Every move of the side, without a score. Returns the count. */
int position_list_moves(SearchPosition *position, int side, ScoredMove moves[CHECKERS_MOST_MOVES]);
/* Keeps moves of equal score in their order. */
void position_sort_moves(ScoredMove *moves, int count);
bool position_is_home(const SearchPosition *position, int side);
int position_distance_sum(const SearchPosition *position, int side);

static inline void position_make(SearchPosition *position, ScoredMove move)
{
    grid_move(&position->grid, move.from, move.to);
    position->sides[move.side].pieces[move.piece] = move.to;
}

static inline void position_unmake(SearchPosition *position, ScoredMove move)
{
    grid_move(&position->grid, move.to, move.from);
    position->sides[move.side].pieces[move.piece] = move.from;
}

static inline int position_gain(const SearchPosition *position, ScoredMove move)
{
    const uint8_t *distance = position->sides[move.side].distance;
    return distance[move.from] - distance[move.to];
}

#endif
