/* Scrambles by difficulty, for which the Manhattan distance stands in. */
#include "puzzlegames/slide_solver.h"

#include "tiles/slide/instance.h"
#include "tiles/slide/steps.h"

enum { TRIES = 32 };

static int distance_from_winning(const SlideBoard *board)
{
    SlideInstance instances[SLIDE_MAX_CELLS];
    slide_instances_of(board, instances);
    return slide_instance_distance(&instances[0]);
}

/* Walks from the goal without turning back, taking a tile further from home whenever it can. */
static void walk_away(SlideBoard *board, int steps, Random *random)
{
    *board = slide_board_ordered(board->width, board->height, board->goal, board->labels);
    int blank = slide_board_blank(board);
    int came_from = blank;
    for (; steps > 0; steps--) {
        uint8_t directions[] = {TILE_UP, TILE_DOWN, TILE_LEFT, TILE_RIGHT};
        random_shuffle(random, directions, TILE_DIRECTIONS);
        int chosen = blank;
        for (int i = 0; i < TILE_DIRECTIONS; i++) {
            const int cell = tile_grid_neighbour(board->width, board->height, blank, directions[i]);
            if (cell < 0 || cell == came_from)
                continue;
            chosen = cell;
            const int home = slide_board_home(board, board->tiles[cell]);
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
    SlideBoard scramble = *board;
    int furthest = 0;
    for (int tries = 0; tries < TRIES || furthest == 0; tries++) {
        if (difficulty == SLIDE_HARD)
            slide_board_shuffle(&scramble, random);
        else
            walk_away(&scramble, difficulty == SLIDE_EASY ? cells - 2 : 2 * cells - 5, random);
        const int distance = distance_from_winning(&scramble);
        if (distance > furthest) {
            furthest = distance;
            *board = scramble;
        }
    }
}
