#include "sokoban/rules/walks.h"

#include <glib.h>
#include <string.h>

Walks walks_new(Floor floor)
{
    const size_t count = (size_t)floor.count;
    Walks walks = {floor, g_new(uint16_t, count), g_new(uint16_t, count), 0};
    walks_set_boxes(&walks, NULL, 0);
    return walks;
}

Walks walks_on_board(Floor floor, const Level *board)
{
    const Walks walks = walks_new(floor);
    for (int square = 0; square < floor.count; square++)
        if (board->squares[square] & SQUARE_BOX)
            walks.distances[square] = BLOCKED;
    return walks;
}

void walks_free(Walks *walks)
{
    g_free(walks->distances);
    g_free(walks->queue);
}

void walks_set_boxes(Walks *walks, const uint16_t *boxes, int count)
{
    memset(walks->distances, UINT8_MAX, (size_t)walks->floor.count * sizeof *walks->distances);
    walks->queued = 0;
    walks->distances[OFF_FLOOR] = BLOCKED;
    for (int box = 0; box < count; box++)
        walks->distances[boxes[box]] = BLOCKED;
}

static void forget_search(Walks *walks)
{
    while (walks->queued > 0)
        walks->distances[walks->queue[--walks->queued]] = UNREACHED;
}

void walks_set_box(Walks *walks, int square, bool has_box)
{
    forget_search(walks);
    walks->distances[square] = has_box ? BLOCKED : UNREACHED;
}

void walks_measure(Walks *walks, int origin, int target)
{
    forget_search(walks);
    uint16_t *distances = walks->distances;
    uint16_t *queue = walks->queue;
    if (distances[origin] == BLOCKED)
        return;
    int queued = 0;
    distances[origin] = 0;
    queue[queued++] = (uint16_t)origin;
    for (int done = 0; done < queued && queue[done] != target; done++) {
        const uint16_t *next = walks->floor.squares[queue[done]].next;
        const uint16_t distance = (uint16_t)(distances[queue[done]] + 1);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            if (distances[next[direction]] == UNREACHED) {
                distances[next[direction]] = distance;
                queue[queued++] = next[direction];
            }
        }
    }
    walks->queued = queued;
}

/* Goes back to the origin, adding letters[d] for each step in direction d. */
static void descend(const Walks *walks, int square, int heading, const char *letters, Text *steps)
{
    for (int distance = walks->distances[square]; distance > 0; distance--) {
        const uint16_t *next = walks->floor.squares[square].next;
        int direction = heading == WALK_ANY_WAY ? LEFT : heading;
        while (walks->distances[next[direction]] != distance - 1)
            direction = (direction + 1) % DIRECTIONS;
        text_add_char(steps, letters[direction]);
        square = next[direction];
        if (heading != WALK_ANY_WAY)
            heading = direction;
    }
}

void walks_write(const Walks *walks, int square, int direction, Text *steps)
{
    static const char opposite_steps[] = "rdlu";
    const size_t start = steps->length;
    descend(walks, square, direction == WALK_ANY_WAY ? direction : opposite(direction),
            opposite_steps, steps);
    if (steps->length > start)
        g_strreverse(steps->bytes + start);
}

int walks_find(Walks *walks, int from, int to, Text *steps)
{
    walks_measure(walks, to, from);
    if (steps && walks->distances[from] != UNREACHED)
        descend(walks, from, LEFT, WALK_STEPS, steps);
    return walks->distances[from];
}

bool walk_player_to(const Level *board, int to, Text *steps)
{
    const Floor floor = floor_of_board(board);
    Walks walks = walks_on_board(floor, board);
    const bool found = walks_find(&walks, level_player(board), to, steps) != UNREACHED;
    walks_free(&walks);
    g_free(floor.squares);
    return found;
}
