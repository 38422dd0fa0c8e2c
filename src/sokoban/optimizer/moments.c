#include "sokoban/optimizer/moments.h"

#include <glib.h>
#include <string.h>

enum { LOOK_BACK = 8 };

Moments moments_new(const Segment *segment)
{
    const Problem *problem = &segment->problem;
    Moments moments = {.segment = segment,
                       .row_length = segment->pushes + MOMENT_WINDOW,
                       .row_start = g_new0(uint32_t, (size_t)problem->floor.count)};
    size_t rows = 1;
    for (int box = 0; box < problem->box_count; box++)
        moments.row_start[problem->targets[box]] = (uint32_t)(rows++ * moments.row_length);
    for (size_t i = 0; i < segment->pushes; i++)
        if (moments.row_start[segment->way[i].from] == 0)
            moments.row_start[segment->way[i].from] = (uint32_t)(rows++ * moments.row_length);
    moments.has_box = g_malloc0_n(rows, moments.row_length);
    for (int box = 0; box < problem->box_count; box++)
        memset(moments.has_box + moments.row_start[problem->starts[box]], 1, segment->pushes + 1);
    for (size_t i = 0; i < segment->pushes; i++) {
        const Push push = segment->way[i];
        const int to = problem->floor.squares[push.from].next[push.direction];
        memset(moments.has_box + moments.row_start[push.from] + i + 1, 0, segment->pushes - i);
        memset(moments.has_box + moments.row_start[to] + i + 1, 1, segment->pushes - i);
    }
    return moments;
}

void moments_free(Moments *moments)
{
    g_free(moments->has_box);
    g_free(moments->row_start);
}

static const uint8_t *window_of(const Moments *moments, int square)
{
    return moments->has_box + moments->row_start[square] + moments->first;
}

void moments_compare(Moments *moments, const uint16_t *boxes, int near)
{
    moments->first = MAX(near - LOOK_BACK, 0);
    uint8_t in_place[MOMENT_WINDOW] = {0};
    for (int box = 0; box < moments->segment->problem.box_count; box++) {
        const uint8_t *has_box = window_of(moments, boxes[box]);
        for (int i = 0; i < MOMENT_WINDOW; i++)
            in_place[i] = (uint8_t)(in_place[i] + has_box[i]);
    }
    memcpy(moments->in_place, in_place, sizeof in_place);
}

Likeness moments_after_push(const Moments *moments, int from, int to)
{
    const uint8_t *left = window_of(moments, from);
    const uint8_t *entered = window_of(moments, to);
    uint8_t in_place[MOMENT_WINDOW];
    uint8_t most = 0;
    for (int i = 0; i < MOMENT_WINDOW; i++) {
        in_place[i] = (uint8_t)(moments->in_place[i] - left[i] + entered[i]);
        most = in_place[i] > most ? in_place[i] : most;
    }
    uint8_t last = 0;
    for (uint8_t i = 0; i < MOMENT_WINDOW; i++) {
        const uint8_t here = in_place[i] == most ? i : 0;
        last = here > last ? here : last;
    }
    const Segment *segment = moments->segment;
    return (Likeness){most ? moments->first + last : moments->first,
                      segment->problem.box_count - most};
}
