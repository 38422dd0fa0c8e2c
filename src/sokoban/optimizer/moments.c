#include "sokoban/optimizer/moments.h"

#include <glib.h>

enum { LOOK_BACK = 8, COUNT_BITS = 7 };
G_STATIC_ASSERT(SEGMENT_MOST_BOXES + 2 < 1 << COUNT_BITS);

static void toggle_from(Moments *moments, size_t square, size_t moment)
{
    uint64_t *row = moments->has_box + square * moments->row_length;
    for (size_t word = moment / MOMENT_WINDOW; word < moments->row_length; word++)
        row[word] ^= UINT64_MAX << (word == moment / MOMENT_WINDOW ? moment % MOMENT_WINDOW : 0);
}

Moments moments_new(const Segment *segment)
{
    const Problem *problem = &segment->problem;
    Moments moments = {.segment = segment, .row_length = segment->pushes / MOMENT_WINDOW + 2};
    moments.has_box = g_new0(uint64_t, (size_t)problem->floor.count * moments.row_length);
    for (int box = 0; box < problem->box_count; box++)
        toggle_from(&moments, problem->starts[box], 0);
    for (size_t i = 0; i < segment->pushes; i++) {
        const Push push = segment->way[i];
        toggle_from(&moments, push.from, i + 1);
        toggle_from(&moments, problem->floor.squares[push.from].next[push.direction], i + 1);
    }
    return moments;
}

void moments_free(Moments *moments)
{
    g_free(moments->has_box);
}

static inline uint64_t window_of(const Moments *moments, int square)
{
    const size_t first = (size_t)moments->first;
    const uint64_t *words =
        moments->has_box + (size_t)square * moments->row_length + first / MOMENT_WINDOW;
    const size_t shift = first % MOMENT_WINDOW;
    return words[0] >> shift | words[1] << 1 << (MOMENT_WINDOW - 1 - shift);
}

/* The counts are bit-sliced: word b holds bit b of each moment's count. */
void moments_compare(Moments *moments, const uint16_t *boxes, int near)
{
    moments->first = MAX(near - LOOK_BACK, 0);
    uint64_t displaced[COUNT_BITS] = {0};
    for (int box = 0; box < moments->segment->problem.box_count; box++) {
        uint64_t carry = ~window_of(moments, boxes[box]);
#pragma GCC unroll 7
        for (int bit = 0; bit < COUNT_BITS; bit++) {
            displaced[bit] ^= carry;
            carry &= ~displaced[bit];
        }
    }
    const size_t later = moments->segment->pushes - (size_t)moments->first;
    const uint64_t real = UINT64_MAX >> (MOMENT_WINDOW - 1 - MIN(later, MOMENT_WINDOW - 1));
    uint64_t best = real;
    moments->least = 0;
    for (int bit = COUNT_BITS - 1; bit >= 0; bit--) {
        const uint64_t without = best & ~displaced[bit];
        moments->least |= (without == 0) << bit;
        best = without ? without : best;
    }
    moments->within[0] = best;
    for (int more = 1; more < 3; more++) {
        uint64_t equal = real;
        for (int bit = 0; bit < COUNT_BITS; bit++)
            equal &= displaced[bit] ^ ((uint64_t)((moments->least + more) >> bit & 1) - 1);
        moments->within[more] = moments->within[more - 1] | equal;
    }
}

Likeness moments_after_push(const Moments *moments, int from, int to)
{
    const uint64_t left = window_of(moments, from);
    const uint64_t entered = window_of(moments, to);
    const uint64_t nearer = entered & ~left;
    const uint64_t no_further = entered | ~left;
    const uint64_t *within = moments->within;
    const uint64_t fewer = within[0] & nearer;
    const uint64_t same = (within[1] & nearer) | (within[0] & no_further);
    const uint64_t more = (within[2] & nearer) | (within[1] & no_further) | within[0];
    const uint64_t best = fewer ? fewer : same ? same : more;
    return (Likeness){moments->first + MOMENT_WINDOW - 1 - __builtin_clzll(best),
                      moments->least + 1 - (fewer != 0) - ((fewer | same) != 0)};
}
