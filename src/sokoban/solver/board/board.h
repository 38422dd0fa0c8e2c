/* A level as the searches see it: only the squares that matter, numbered row by row, with a row of
 * wall above and below and one column of wall between the rows. */
#ifndef SOKOBAN_SOLVER_BOARD_BOARD_H
#define SOKOBAN_SOLVER_BOARD_BOARD_H

#include "search/arena.h"
#include "sokoban/rules/direction.h"
#include "sokoban/solver/board/bitboard.h"

/* A square has a side in each direction. */
enum { SIDES = DIRECTIONS, ALL_SIDES = (1 << SIDES) - 1 };

typedef struct {
    int words; /* in a set */
    int stride;
    int squares;
    int step[SIDES]; /* from a square to its neighbour on each side */
    int box_count;
    int player;
    Word *floor;
    Word *boxes;
    Word *goals;
} Board;

/* The level must pass level_check. Returns false if it is plainly lost. */
bool board_init(Board *board, const Level *level);
void board_free(Board *board);

/* Grows `region`, which must lie within `open`, to all that it is joined to there. */
void board_flood(const Board *board, const Word *open, Word *region);
/* Where the player can walk among the boxes. */
void board_reach(const Board *board, const Word *boxes, int player, Word *reach);
/* The same, and mostly quicker, once the box on `from` has gone to `to`. `before` is where he could
 * walk until then. */
void board_reach_after(const Board *board, const Word *boxes, int player, const Word *before,
                       int from, int to, Word *reach);
/* Moves the lowest connected part of `rest` to `region`, or returns false if there is none. */
bool board_take_region(const Board *board, Word *rest, Word *region);
/* The squares that have a member of `set` on one of their sides. */
void board_beside(const Board *board, const Word *set, Word *beside);
/* By square: the steps over the empty floor to the nearest member of `set`. */
Square *board_steps_to(const Board *board, const Word *set, Arena *arena);

#endif
