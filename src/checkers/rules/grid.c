#include "checkers/rules/grid.h"

#include <string.h>

enum { CENTRE = 122 };

Cell grid_cell(int hole)
{
    return (Cell)(CENTRE + checkers_x(hole) - GRID_STRIDE * checkers_y(hole));
}

int grid_hole(int cell)
{
    /* Rows are slanted, so a cell belongs to one of three. */
    const int nearest_y = (CENTRE - cell) / GRID_STRIDE;
    for (int y = nearest_y - 1; y <= nearest_y + 1; y++) {
        const int hole = checkers_hole_at_axial(cell - CENTRE + GRID_STRIDE * y, y);
        if (hole != CHECKERS_NONE)
            return hole;
    }
    return CHECKERS_NONE;
}

void grid_clear(Grid *grid)
{
    memset(grid->cells, GRID_WALL, sizeof grid->cells);
    for (int hole = 0; hole < CHECKERS_HOLES; hole++)
        grid->cells[grid_cell(hole)] = GRID_EMPTY;
}

static bool is_open(const Grid *grid, int cell)
{
    return grid->cells[cell] == GRID_EMPTY || grid->cells[cell] == GRID_VISITED;
}

Cell grid_hop(const Grid *grid, Cell from, int direction)
{
    int over = from + direction;
    while (grid->has_long_hops && is_open(grid, over))
        over += direction;
    if (!grid_has_piece(grid, over))
        return 0;
    const int landing = 2 * over - from;
    for (int cell = over + direction; cell != landing; cell += direction)
        if (!is_open(grid, cell))
            return 0;
    return grid->cells[landing] == GRID_EMPTY ? (Cell)landing : 0;
}

static int reach_by_long_hops(Grid *grid, Cell from, Cell reach[GRID_MAX_REACH])
{
    const uint8_t piece = grid->cells[from];
    grid->cells[from] = GRID_VISITED;
    int count = 0;
    Cell at = from;
    for (int done = 0;; at = reach[done++]) {
        for (int i = 0; i < GRID_DIRECTIONS; i++) {
            const Cell landing = grid_hop(grid, at, grid_directions[i]);
            if (landing)
                grid->cells[reach[count++] = landing] = GRID_VISITED;
        }
        if (done == count)
            break;
    }
    grid->cells[from] = piece;
    return count;
}

/* The searches' hot loop. Short hops move a piece by even coordinates and cross odd ones, so it
 * never hops over its own start, and can stay there. */
static int reach_by_short_hops(Grid *grid, Cell from, Cell reach[GRID_MAX_REACH])
{
    int count = 0;
    int at = from;
    for (int done = 0;; at = reach[done++]) {
#pragma GCC unroll 6
        for (int i = 0; i < GRID_DIRECTIONS; i++) {
            const int over = at + grid_directions[i];
            const int landing = over + grid_directions[i];
            if (grid_has_piece(grid, over) && grid->cells[landing] == GRID_EMPTY)
                grid->cells[reach[count++] = (Cell)landing] = GRID_VISITED;
        }
        if (done == count)
            return count;
    }
}

int grid_reach(Grid *grid, Cell from, Cell reach[GRID_MAX_REACH])
{
    int count = grid->has_long_hops ? reach_by_long_hops(grid, from, reach)
                                    : reach_by_short_hops(grid, from, reach);
    for (int i = 0; i < count; i++)
        grid->cells[reach[i]] = GRID_EMPTY;
#pragma GCC unroll 6
    for (int i = 0; i < GRID_DIRECTIONS; i++) {
        reach[count] = (Cell)(from + grid_directions[i]);
        count += grid->cells[reach[count]] == GRID_EMPTY;
    }
    return count;
}

/* Breadth first: leaves in `before` the cell from which each one is first hopped to. */
static void trace_hops(Grid grid, Cell from, Cell before[GRID_CELLS])
{
    grid.cells[from] = GRID_VISITED;
    Cell queue[CHECKERS_MAX_PATH] = {from};
    for (int done = 0, count = 1; done < count; done++) {
        for (int i = 0; i < GRID_DIRECTIONS; i++) {
            const Cell landing = grid_hop(&grid, queue[done], grid_directions[i]);
            if (landing && !before[landing]) {
                before[landing] = queue[done];
                queue[count++] = landing;
            }
        }
    }
}

bool grid_find_path(const Grid *grid, Cell from, Cell to, CheckersPath *path)
{
    if (!grid_has_piece(grid, from) || grid->cells[to] != GRID_EMPTY)
        return false;
    Cell before[GRID_CELLS] = {0};
    trace_hops(*grid, from, before);
    for (int i = 0; i < GRID_DIRECTIONS; i++)
        before[from + grid_directions[i]] = from;
    if (!before[to])
        return false;
    path->length = 0;
    for (Cell at = to; at; at = before[at])
        path->length++;
    int index = path->length;
    for (Cell at = to; at; at = before[at])
        path->holes[--index] = (uint8_t)grid_hole(at);
    return true;
}
