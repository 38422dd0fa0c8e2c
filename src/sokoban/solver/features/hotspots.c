#include "sokoban/solver/features/hotspots.h"

#include "sokoban/solver/board/box_reach.h"

#include <glib.h>
#include <stdlib.h>

/* Goals that a box can be pulled between stand or fall together, so a few are enough to try. */
enum { MOST_SAMPLES = 6 };

typedef struct {
    Word goal[MAX_WORDS];
    Word sources[MAX_WORDS];
} Sample;

static int choose_samples(const Board *board, BoxReach *box_reach, Sample *samples)
{
    Word covered[MAX_WORDS];
    Word component[MAX_WORDS];
    int count = 0;
    set_clear(covered, board->words);
    FOR_EACH_SQUARE (goal, board->goals, board->words) {
        if (set_has(covered, goal) || count == MOST_SAMPLES)
            continue;
        Sample *sample = &samples[count++];
        set_add(sample->goal, goal);
        box_reach_range(box_reach, sample->goal, true, sample->sources);
        box_reach_component(box_reach, goal, component);
        set_union(covered, covered, component, board->words);
    }
    return count;
}

Hotspots hotspots_new(const SearchDirection *direction, SearchLimits *limits)
{
    const Board *board = direction->board;
    const int words = board->words;
    const Hotspots hotspots = {board, g_new0(Word, (size_t)(board->squares * words))};
    BoxReach *box_reach = box_reach_new(board);
    Sample *samples = g_new0(Sample, MOST_SAMPLES);
    const int sample_count = choose_samples(board, box_reach, samples);
    Word squares[MAX_WORDS];
    Word wall[MAX_WORDS];
    Word lost[MAX_WORDS];
    set_minus(squares, direction->live, board->goals, words);
    FOR_EACH_SQUARE (blocker, squares, words) {
        set_clear(wall, words);
        set_add(wall, blocker);
        box_reach_arrange(box_reach, wall);
        for (int i = 0; i < sample_count && limits_spend(limits, 6 * board->squares); i++) {
            box_reach_range(box_reach, samples[i].goal, true, lost);
            FOR_EACH_WORD (w, words)
                lost[w] = samples[i].sources[w] & squares[w] & ~lost[w] & ~wall[w];
            FOR_EACH_SQUARE (blocked, lost, words)
                set_add(hotspots.blockers + blocked * words, blocker);
        }
    }
    free(samples);
    box_reach_free(box_reach);
    return hotspots;
}

void hotspots_free(Hotspots *hotspots)
{
    free(hotspots->blockers);
}
