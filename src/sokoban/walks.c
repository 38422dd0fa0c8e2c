#include "sokoban/walks.h"

#include "base/memory.h"
#include "puzzlegames/sokoban.h"

#include <stdlib.h>

Walks walks_new(const Level *board)
{
    const size_t area = (size_t)(board->width * board->height);
    Walks walks = {.board = board,
                   .distances = memory_new(area, sizeof(int)),
                   .visited = memory_new(area, sizeof(int))};
    for (int direction = 0; direction < WALK_DIRECTIONS; direction++)
        walks.offsets[direction] = sokoban_step_offset(board, WALK_STEPS[direction]);
    for (size_t i = 0; i < area; i++)
        walks.distances[i] = WALK_NO_WAY;
    return walks;
}

void walks_free(Walks *walks)
{
    free(walks->distances);
    free(walks->visited);
}

static void visit(Walks *walks, int square, int distance)
{
    if (walks->distances[square] != WALK_NO_WAY ||
        walks->board->squares[square] & (SQUARE_WALL | SQUARE_BOX))
        return;
    walks->distances[square] = distance;
    walks->visited[walks->visited_count++] = square;
}

/* Goes straight on wherever that is no longer, as a person would. */
static void write_steps(const Walks *walks, int at, Text *steps)
{
    int direction = 0;
    while (walks->distances[at] > 0) {
        while (walks->distances[at + walks->offsets[direction]] != walks->distances[at] - 1)
            direction = (direction + 1) % WALK_DIRECTIONS;
        text_add_char(steps, WALK_STEPS[direction]);
        at += walks->offsets[direction];
    }
}

int walks_find(Walks *walks, int from, int to, Text *steps)
{
    while (walks->visited_count > 0)
        walks->distances[walks->visited[--walks->visited_count]] = WALK_NO_WAY;

    /* Spreading from the far end lets the steps be read off in order. */
    visit(walks, to, 0);
    for (int done = 0; done < walks->visited_count && walks->distances[from] == WALK_NO_WAY;
         done++) {
        const int at = walks->visited[done];
        for (int direction = 0; direction < WALK_DIRECTIONS; direction++)
            visit(walks, at + walks->offsets[direction], walks->distances[at] + 1);
    }
    if (steps)
        write_steps(walks, from, steps);
    return walks->distances[from];
}

bool walk_player_to(const Level *board, int to, Text *steps)
{
    bool *inside = memory_new((size_t)(board->width * board->height), sizeof *inside);
    level_mark_inside(board, inside);
    Walks walks = walks_new(board);
    const bool found =
        inside[to] && walks_find(&walks, level_player(board), to, steps) != WALK_NO_WAY;
    walks_free(&walks);
    free(inside);
    return found;
}
