/* Deals by difficulty. Manhattan distance stands in for the true one, which it never exceeds. */
#include "puzzlegames/slide_solver.h"

#include "tiles/slide/steps.h"
#include "tiles/slide/task.h"

enum { TRIES = 32 };

static int distance_from_winning(const SlideBoard *board)
{
    SlideTask tasks[SLIDE_MAX_CELLS];
    slide_tasks_of(board, tasks);
    return slide_task_distance(&tasks[0]);
}

/* Walks from the goal without turning back, taking a tile further from home whenever it can. */
static void walk_away(SlideBoard *board, int steps, Random *random)
{
    *board = slide_board_ordered(board->width, board->height, board->goal, board->labels);
    int blank = slide_board_blank(board);
    int came_from = blank;
    for (; steps > 0; steps--) {
        uint8_t ways[] = {TILE_GRID_UP, TILE_GRID_DOWN, TILE_GRID_LEFT, TILE_GRID_RIGHT};
        random_shuffle(random, ways, TILE_GRID_WAYS);
        int chosen = blank;
        for (int i = 0; i < TILE_GRID_WAYS; i++) {
            const int cell = tile_grid_neighbour(board->width, board->height, blank, ways[i]);
            if (cell < 0 || cell == came_from)
                continue;
            chosen = cell;
            const int home = board->tiles[cell] - 1;
            if (tile_grid_distance(board->width, blank, home) >
                tile_grid_distance(board->width, cell, home))
                break;
        }
        tile_grid_exchange(board->tiles, blank, chosen);
        came_from = blank;
        blank = chosen;
    }
}

void slide_board_deal(SlideBoard *board, SlideDifficulty difficulty, Random *random)
{
    if (difficulty == SLIDE_UNIFORM) {
        slide_board_shuffle(board, random);
        return;
    }
    const int cells = slide_board_cells(board);
    SlideBoard deal = *board;
    int furthest = 0;
    for (int tries = 0; tries < TRIES || furthest == 0; tries++) {
        if (difficulty == SLIDE_HARD)
            slide_board_shuffle(&deal, random);
        else
            walk_away(&deal, difficulty == SLIDE_EASY ? cells - 2 : 2 * cells - 5, random);
        const int distance = distance_from_winning(&deal);
        if (distance > furthest) {
            furthest = distance;
            *board = deal;
        }
    }
}
