#include "sokoban/rules/floor.h"

#include <glib.h>

G_STATIC_ASSERT((LEVEL_MAX_SIDE) * (LEVEL_MAX_SIDE) < BLOCKED);

Floor floor_of_board(const Level *board)
{
    const int area = board->width * board->height;
    const Floor floor = {area, g_new0(Neighbours, (size_t)area)};
    bool *inside = g_new(bool, (size_t)area);
    level_mark_inside(board, inside);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int offset = direction_offset(direction, board->width);
        for (int square = 0; square < area; square++)
            if (inside[square] && inside[square + offset])
                floor.squares[square].next[direction] = (uint16_t)(square + offset);
    }
    g_free(inside);
    return floor;
}

void floor_measure_pushes(const Floor *floor, uint16_t *distances)
{
    uint16_t *queue = g_new(uint16_t, (size_t)floor->count);
    int queued = 0;
    for (int square = 0; square < floor->count; square++)
        if (distances[square] == 0)
            queue[queued++] = (uint16_t)square;
    for (int done = 0; done < queued; done++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const uint16_t to = floor->squares[queue[done]].next[direction];
            if (distances[to] == UNREACHED &&
                distances[floor->squares[to].next[direction]] != BLOCKED) {
                distances[to] = (uint16_t)(distances[queue[done]] + 1);
                queue[queued++] = to;
            }
        }
    }
    g_free(queue);
}
