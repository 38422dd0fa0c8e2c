#include "sokoban/optimizer/line.h"

#include "base/memory.h"

#include <string.h>

/* More than any count of a solution, so that the other count only breaks ties. */
static const Cost dominant = 1 << 24;
/* What a push is worth without a measure. At a lower rate the pushes stay far above the fewest. */
enum { MOVES_PER_PUSH = 16 };

Counts counts_of(const char *steps)
{
    Counts counts = {0};
    for (; steps[counts.moves]; counts.moves++)
        counts.pushes += step_is_push(steps[counts.moves]);
    return counts;
}

StepCosts measure_costs(SokobanMeasure by)
{
    if (by == MEASURE_BOTH)
        return (StepCosts){.move = 1, .push = MOVES_PER_PUSH};
    return (StepCosts){.move = by == MEASURE_MOVES ? dominant : 1,
                       .push = by == MEASURE_PUSHES ? dominant : 1};
}

Cost measure_cost(SokobanMeasure by, Counts counts)
{
    const StepCosts costs = measure_costs(by);
    return counts.moves * costs.move + counts.pushes * costs.push;
}

bool aim_allows(const Aim *aim, Counts counts)
{
    return aim->by != MEASURE_BOTH ||
           (counts.moves <= aim->most.moves && counts.pushes <= aim->most.pushes);
}

void line_set(Line *line, const char *steps)
{
    text_cut(&line->steps, 0);
    text_add(&line->steps, steps);
    line->counts = counts_of(steps);
}

static void replace_steps(Text *steps, size_t start, size_t count, const Text *replacement)
{
    const size_t rest = steps->length - start - count;
    if (replacement->length > count)
        text_add_bytes(steps, replacement->bytes, replacement->length - count);
    memmove(steps->bytes + start + replacement->length, steps->bytes + start + count, rest);
    memcpy(steps->bytes + start, replacement->bytes, replacement->length);
    text_cut(steps, start + replacement->length + rest);
}

/* Takes the way if it is no dearer: an equal one gives the next search new ground. */
static void take_way(Line *line, const Aim *aim, const Segment *segment, size_t start,
                     const Text *way)
{
    const Counts counts = counts_of(way->bytes);
    const Counts after = {line->counts.moves - segment->moves + counts.moves,
                          line->counts.pushes - segment->pushes + counts.pushes};
    if (measure_cost(aim->by, after) <= measure_cost(aim->by, line->counts) &&
        (aim_allows(aim, after) || !aim_allows(aim, line->counts))) {
        replace_steps(&line->steps, start, segment->moves, way);
        line->counts = after;
    }
}

void line_shorten(Line *line, const Aim *aim, const Beam *beam, bool backward, SearchLimits *limits)
{
    Sokoban sokoban = sokoban_start_on(level_copy(&aim->start));
    bool at_end = false;
    for (size_t start = 0; !at_end && limits_allows(limits, UINT64_MAX);) {
        Segment *segment = segment_new(&sokoban, line->steps.bytes + start);
        at_end = start + segment->moves == line->steps.length;
        if (at_end && aim->wins)
            segment->problem.last_player = ANYWHERE;
        if (backward)
            segment_reverse(segment);
        g_auto(Text) way = {0};
        vicinity_search(segment, beam, limits, &way);
        const size_t other_pushes = line->counts.pushes - segment->pushes;
        if (way.length > 0)
            take_way(line, aim, segment, start, &way);
        segment_free(segment);
        for (size_t pushes = (line->counts.pushes - other_pushes + 1) / 2; pushes > 0;)
            pushes -= sokoban_make_step(&sokoban, line->steps.bytes[start++]) >= 0;
    }
    level_free(&sokoban.board);
}
