#include "sokoban/solver/hotspots.h"

#include "sokoban/solver/yard.h"

#include <glib.h>
#include <stdlib.h>

/* Goals that a box can be pulled between stand or fall together, so a few are enough to try. */
enum { MOST_SAMPLES = 6 };

typedef struct {
    Word goal[MAX_WORDS];
    Word sources[MAX_WORDS];
} Sample;

static int choose_samples(const Maze *maze, Yard *yard, Sample *samples)
{
    Word covered[MAX_WORDS];
    Word onward[MAX_WORDS];
    int count = 0;
    set_clear(covered, maze->words);
    FOR_EACH_SQUARE (goal, maze->goals, maze->words) {
        if (set_has(covered, goal) || count == MOST_SAMPLES)
            continue;
        Sample *sample = &samples[count++];
        set_add(sample->goal, goal);
        yard_range(yard, sample->goal, true, sample->sources);
        yard_range(yard, sample->goal, false, onward);
        FOR_EACH_WORD (i, maze->words)
            covered[i] |= sample->sources[i] & onward[i];
    }
    return count;
}

Hotspots hotspots_new(const Course *course, Meter *meter)
{
    const Maze *maze = course->maze;
    const int words = maze->words;
    const Hotspots hotspots = {maze, g_new0(Word, (size_t)(maze->squares * words))};
    Yard *yard = yard_new(maze);
    Sample *samples = g_new0(Sample, MOST_SAMPLES);
    const int sample_count = choose_samples(maze, yard, samples);
    Word squares[MAX_WORDS];
    Word wall[MAX_WORDS];
    Word lost[MAX_WORDS];
    set_minus(squares, course->live, maze->goals, words);
    FOR_EACH_SQUARE (blocker, squares, words) {
        set_clear(wall, words);
        set_add(wall, blocker);
        yard_arrange(yard, wall);
        for (int i = 0; i < sample_count && meter_spend(meter, 6 * maze->squares); i++) {
            yard_range(yard, samples[i].goal, true, lost);
            FOR_EACH_WORD (w, words)
                lost[w] = samples[i].sources[w] & squares[w] & ~lost[w] & ~wall[w];
            FOR_EACH_SQUARE (blocked, lost, words)
                set_add(hotspots.blockers + blocked * words, blocker);
        }
    }
    free(samples);
    yard_free(yard);
    return hotspots;
}

void hotspots_free(Hotspots *hotspots)
{
    free(hotspots->blockers);
}
