#include "puzzlegames/swap.h"

#include "tiles/common/grid.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

SwapBoard swap_board_ordered(int width, int height)
{
    SwapBoard board = {.width = width, .height = height};
    for (int cell = 0; cell < width * height; cell++)
        board.pieces[cell] = board.looks[cell] = (uint8_t)cell;
    return board;
}

bool swap_board_shuffle(SwapBoard *board, Random *random)
{
    const int cells = swap_board_cells(board);
    int alike = 1;
    while (alike < cells && board->looks[alike] == board->looks[0])
        alike++;
    if (alike == cells)
        return false;
    for (int cell = 0; cell < cells; cell++)
        board->pieces[cell] = (uint8_t)cell;
    do
        random_shuffle(random, board->pieces, cells);
    while (swap_board_is_won(board));
    return true;
}

int swap_board_cells(const SwapBoard *board)
{
    return board->width * board->height;
}

bool swap_board_is_right(const SwapBoard *board, int cell)
{
    return board->looks[board->pieces[cell]] == board->looks[cell];
}

bool swap_board_is_won(const SwapBoard *board)
{
    for (int cell = 0; cell < swap_board_cells(board); cell++)
        if (!swap_board_is_right(board, cell))
            return false;
    return true;
}

bool swap_board_adjacent(const SwapBoard *board, int a, int b)
{
    return MIN(a, b) >= 0 && MAX(a, b) < swap_board_cells(board) &&
           tile_grid_distance(board->width, a, b) == 1;
}

SwapMove swap_move(int a, int b)
{
    SwapMove move;
    snprintf(move.text, sizeof move.text, "%d-%d", (uint8_t)MIN(a, b), (uint8_t)MAX(a, b));
    return move;
}

bool swap_move_read(const char *text, int *a, int *b)
{
    *a = tile_grid_read_number(&text, SWAP_MAX_CELLS - 1);
    if (*a < 0 || *text++ != '-')
        return false;
    *b = tile_grid_read_number(&text, SWAP_MAX_CELLS - 1);
    return *b >= 0 && (*text == '\0' || strchr(" \t\r\n", *text));
}
