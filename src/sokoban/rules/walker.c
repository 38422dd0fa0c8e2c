#include "sokoban/rules/walker.h"

#include "puzzlegames/sokoban.h"

#include <glib.h>
#include <stdlib.h>

Walker walker_new(const Level *board)
{
    const size_t area = (size_t)(board->width * board->height);
    Walker walker = {.board = board, .distances = g_new0(int, area), .visited = g_new0(int, area)};
    for (int direction = 0; direction < WALK_DIRECTIONS; direction++)
        walker.offsets[direction] = sokoban_step_offset(board, WALK_STEPS[direction]);
    for (size_t i = 0; i < area; i++)
        walker.distances[i] = WALK_NO_WAY;
    return walker;
}

void walker_free(Walker *walker)
{
    free(walker->distances);
    free(walker->visited);
}

static void visit(Walker *walker, int square, int distance)
{
    if (walker->distances[square] != WALK_NO_WAY ||
        walker->board->squares[square] & (SQUARE_WALL | SQUARE_BOX))
        return;
    walker->distances[square] = distance;
    walker->visited[walker->visited_count++] = square;
}

/* Goes straight on wherever that is no longer, as a person would. */
static void write_steps(const Walker *walker, int at, Text *steps)
{
    int direction = 0;
    while (walker->distances[at] > 0) {
        while (walker->distances[at + walker->offsets[direction]] != walker->distances[at] - 1)
            direction = (direction + 1) % WALK_DIRECTIONS;
        text_add_char(steps, WALK_STEPS[direction]);
        at += walker->offsets[direction];
    }
}

int walker_find(Walker *walker, int from, int to, Text *steps)
{
    while (walker->visited_count > 0)
        walker->distances[walker->visited[--walker->visited_count]] = WALK_NO_WAY;

    /* Spreading from the far end lets the steps be read off in order. */
    visit(walker, to, 0);
    for (int done = 0; done < walker->visited_count && walker->distances[from] == WALK_NO_WAY;
         done++) {
        const int at = walker->visited[done];
        for (int direction = 0; direction < WALK_DIRECTIONS; direction++)
            visit(walker, at + walker->offsets[direction], walker->distances[at] + 1);
    }
    if (steps)
        write_steps(walker, from, steps);
    return walker->distances[from];
}

bool walk_player_to(const Level *board, int to, Text *steps)
{
    bool *inside = g_new0(bool, (size_t)(board->width * board->height));
    level_mark_inside(board, inside);
    Walker walker = walker_new(board);
    const bool found =
        inside[to] && walker_find(&walker, level_player(board), to, steps) != WALK_NO_WAY;
    walker_free(&walker);
    free(inside);
    return found;
}
