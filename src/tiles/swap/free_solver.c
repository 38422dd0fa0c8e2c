#include "puzzlegames/swap.h"

#include "tiles/common/grid.h"

static int look_in(const SwapBoard *board, int cell)
{
    return board->looks[board->pieces[cell]];
}

/* A misplaced piece that `cell` wants: if possible, one from where the cell's own piece belongs. */
static int find_partner(const SwapBoard *board, int cell)
{
    int partner = cell;
    for (int other = cell + 1; other < swap_board_cells(board); other++) {
        if (swap_board_is_right(board, other) || look_in(board, other) != board->looks[cell])
            continue;
        partner = other;
        if (board->looks[other] == look_in(board, cell))
            break;
    }
    return partner;
}

SwapResult swap_solve_free(const SwapBoard *start, Text *solution)
{
    SwapBoard board = *start;
    SwapResult result = {.shortest = true};
    for (int cell = 0; cell < swap_board_cells(&board); cell++) {
        /* With no pieces alike, each swap that takes a piece home splits a cycle: none does more.
         */
        result.shortest &= board.looks[cell] == cell;
        if (swap_board_is_right(&board, cell))
            continue;
        const int partner = find_partner(&board, cell);
        tile_grid_exchange(board.pieces, cell, partner);
        text_addf(solution, "%s\n", swap_move(cell, partner).text);
        result.moves++;
    }
    return result;
}
