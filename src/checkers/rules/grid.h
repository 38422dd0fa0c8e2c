/* The star laid out in 256 cells with walls around it, so that each direction is a fixed offset.
 * The rules and the searches share this one move generator. */
#ifndef CHECKERS_RULES_GRID_H
#define CHECKERS_RULES_GRID_H

#include "puzzlegames/checkers.h"

enum {
    GRID_CELLS = 256,
    GRID_STRIDE = 13, /* the least that leaves a wall between rows */
    GRID_DIRECTIONS = 6,
    GRID_MAX_REACH = CHECKERS_MAX_MOVES / CHECKERS_PIECES,
    /* A cell holds a seat, or one of these. */
    GRID_EMPTY = CHECKERS_CAMPS,
    GRID_WALL,
    GRID_VISITED /* empty, but the moving piece has been there and may not land again */
};

typedef uint8_t Cell;

typedef struct {
    uint8_t cells[GRID_CELLS];
    bool has_long_hops;
} Grid;

/* Clockwise from the right. */
static const int grid_directions[GRID_DIRECTIONS] = {1,  GRID_STRIDE + 1,  GRID_STRIDE,
                                                     -1, -GRID_STRIDE - 1, -GRID_STRIDE};

static inline bool grid_has_piece(const Grid *grid, int cell)
{
    return grid->cells[cell] < GRID_EMPTY;
}

static inline void grid_move(Grid *grid, Cell from, Cell to)
{
    grid->cells[to] = grid->cells[from];
    grid->cells[from] = GRID_EMPTY;
}

Cell grid_cell(int hole);
/* CHECKERS_NONE for a wall. */
int grid_hole(int cell);
/* A board without pieces. */
void grid_clear(Grid *grid);
/* Where a hop from the cell lands, or 0. The moving piece must be off the grid. */
Cell grid_hop(const Grid *grid, Cell from, int direction);
/* Lists where the piece can go, and returns the count. It marks the grid meanwhile. */
int grid_reach(Grid *grid, Cell from, Cell reach[GRID_MAX_REACH]);
bool grid_find_path(const Grid *grid, Cell from, Cell to, CheckersPath *path);

#endif
