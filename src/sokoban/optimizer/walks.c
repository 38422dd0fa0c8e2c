#include "sokoban/optimizer/walks.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

Walks walks_new(const Stretch *stretch)
{
    const size_t count = (size_t)stretch->place_count;
    return (Walks){stretch, g_new0(uint16_t, count), g_new0(uint16_t, count)};
}

void walks_free(Walks *walks)
{
    free(walks->steps_to);
    free(walks->queue);
}

void walks_measure(Walks *walks, const uint16_t *boxes, uint16_t player)
{
    const Stretch *stretch = walks->stretch;
    uint16_t *steps_to = walks->steps_to;
    uint16_t *queue = walks->queue;
    memset(steps_to, UINT8_MAX, (size_t)stretch->place_count * sizeof *steps_to);
    steps_to[NO_PLACE] = WALK_BLOCKED;
    for (int box = 0; box < stretch->box_count; box++)
        steps_to[boxes[box]] = WALK_BLOCKED;
    steps_to[player] = 0;
    queue[0] = player;
    for (int done = 0, queued = 1; done < queued; done++) {
        const uint16_t *next = stretch->places[queue[done]].next;
        const uint16_t steps = (uint16_t)(steps_to[queue[done]] + 1);
        for (int direction = 0; direction < STRETCH_DIRECTIONS; direction++) {
            if (steps_to[next[direction]] == WALK_UNREACHED) {
                steps_to[next[direction]] = steps;
                queue[queued++] = next[direction];
            }
        }
    }
}

void walks_write(Walks *walks, uint16_t place, int direction, Text *steps)
{
    const int length = walks->steps_to[place];
    uint16_t *directions = walks->queue;
    for (int step = length - 1; step >= 0; step--) {
        const uint16_t *next = walks->stretch->places[place].next;
        while (walks->steps_to[next[direction ^ 2]] != step)
            direction = (direction + 1) % STRETCH_DIRECTIONS;
        directions[step] = (uint16_t)direction;
        place = next[direction ^ 2];
    }
    for (int step = 0; step < length; step++)
        text_add_char(steps, STRETCH_STEPS[directions[step]]);
}
