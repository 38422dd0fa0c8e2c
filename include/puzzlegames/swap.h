/* The picture puzzle: a grid of pieces with no blank, where a move swaps two that share an edge. */
#ifndef PUZZLEGAMES_SWAP_H
#define PUZZLEGAMES_SWAP_H

#include "puzzlegames/api.h"
#include "puzzlegames/budget.h"
#include "puzzlegames/game.h"
#include "puzzlegames/random.h"

#include <stdbool.h>
#include <stdint.h>

PUZZLEGAMES_BEGIN_API

enum { SWAP_MIN_SIDE = 2, SWAP_MAX_SIDE = 10, SWAP_MAX_CELLS = SWAP_MAX_SIDE * SWAP_MAX_SIDE };

/* Cells count from 0 in reading order, and a piece has the number of the cell it was cut from. */
typedef struct {
    int width;
    int height;
    uint8_t pieces[SWAP_MAX_CELLS]; /* by cell */
    /* By piece, each below the number of cells. Pieces with the same look are interchangeable. */
    uint8_t looks[SWAP_MAX_CELLS];
} SwapBoard;

/* A move as text, such as "4-5": its two cells. */
typedef struct {
    char text[8];
} SwapMove;

/* The whole picture, with no two pieces alike. */
SwapBoard swap_board_ordered(int width, int height);
/* Uniform over the boards that are not won. False, changing nothing, if all pieces look alike. */
bool swap_board_shuffle(SwapBoard *board, Random *random);
/* Adds the position that swap_rules reads: "2x2 3 1 0 2", then "looks 0 0 2 3" if any are alike. */
void swap_board_write_position(const SwapBoard *board, Text *position);

int swap_board_cells(const SwapBoard *board);
/* Whether the cell's piece looks like the one that belongs there. */
bool swap_board_is_right(const SwapBoard *board, int cell);
bool swap_board_is_won(const SwapBoard *board);
/* False too if either is not a cell. */
bool swap_board_adjacent(const SwapBoard *board, int a, int b);

SwapMove swap_move(int a, int b);
/* Reads the move at the start of `text`, which ends there or at white space. */
bool swap_move_read(const char *text, int *a, int *b);

extern const GameRules swap_rules;

Game *swap_game_new(const SwapBoard *board, Error *error);
/* For small children: any two pieces may swap. Its position ends in " free". */
Game *swap_game_new_free(const SwapBoard *board, Error *error);
bool swap_game_is_free(const Game *game);
/* Whether the game's rule lets these two cells swap. False too if either is not a cell. */
bool swap_game_allows(const Game *game, int a, int b);
/* Valid until the game next changes. */
const SwapBoard *swap_game_board(const Game *game);
/* Swaps in the present attempt. */
int swap_game_moves(const Game *game);

typedef struct {
    int moves;
    bool shortest; /* proven */
} SwapResult;

/* Adds the moves of a solution to `solution`, each followed by a newline. There always is one, even
 * if the budget is spent; it gets shorter until it is proven shortest or the budget's time or
 * memory runs out. Up to 9 cells the proof takes some milliseconds. Any thread may call this. */
SwapResult swap_solve(const SwapBoard *board, Budget *budget, Text *solution);
/* The same, at once, where any two pieces may swap. It is shortest if no pieces are alike. */
SwapResult swap_solve_free(const SwapBoard *start, Text *solution);

PUZZLEGAMES_END_API

#endif
