#include "sokoban/optimizer/cycles.h"

#include "sokoban/optimizer/problem.h"
#include "sokoban/rules/position.h"

#include <glib.h>

typedef struct {
    uint64_t position;
    size_t steps_played;
} Visit;

/* Remembers the last visit to each position. When two share a slot, the later one has it. */
typedef struct {
    Visit *visits;
    size_t slots;
    Sokoban sokoban;
    uint64_t layout;
} Tracker;

/* Plays a step and names the position after it. */
static uint64_t follow(Tracker *tracker, char step)
{
    Sokoban *sokoban = &tracker->sokoban;
    const int box = sokoban_make_step(sokoban, step);
    if (box >= 0)
        tracker->layout ^= key_of_box(sokoban->player) ^ key_of_box(box);
    /* A win needs a push, so a solved start is not the end. */
    return tracker->layout ^ key_of_player(sokoban->player) ^ (sokoban->pushes > 0);
}

static void note_visits(Tracker *tracker, const Text *steps)
{
    for (size_t played = 0; played < steps->length;) {
        const uint64_t position = follow(tracker, steps->bytes[played++]);
        tracker->visits[position % tracker->slots] = (Visit){position, played};
    }
}

static void skip_to_last_visits(Tracker *tracker, Text *steps)
{
    size_t kept = 0;
    for (size_t played = 0; played < steps->length;) {
        const char step = steps->bytes[played++];
        const uint64_t position = follow(tracker, step);
        const Visit *last = &tracker->visits[position % tracker->slots];
        steps->bytes[kept++] = step;
        if (last->position == position && last->steps_played > played)
            played = last->steps_played;
    }
    text_cut(steps, kept);
}

void optimizer_cut_cycles(const Level *level, Text *steps, size_t memory)
{
    enum { SLOTS_PER_STEP = 16, MOST_SLOTS = 1 << 18 };
    size_t slots = steps->length * SLOTS_PER_STEP;
    while (slots > MOST_SLOTS || slots * sizeof(Visit) > memory)
        slots /= 2;
    g_autofree Visit *visits = g_try_new0(Visit, slots);
    if (!visits)
        return;
    Tracker tracker = {
        .visits = visits, .slots = slots, .sokoban = sokoban_start_on(level_copy(level))};
    note_visits(&tracker, steps);
    level_free(&tracker.sokoban.board);
    tracker.sokoban = sokoban_start_on(level_copy(level));
    tracker.layout = 0;
    skip_to_last_visits(&tracker, steps);
    level_free(&tracker.sokoban.board);
}
