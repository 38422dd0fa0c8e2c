#include "sokoban/solver/features/hotspots.h"

#include "sokoban/solver/board/box_reach.h"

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

static void find_blockers(Hotspots *hotspots, const SearchDirection *direction, BoxReach *box_reach,
                          Sample *samples, SearchLimits *limits)
{
    const Board *board = direction->board;
    const int words = board->words;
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
                set_add(hotspots->blockers + blocked * words, blocker);
        }
    }
}

Hotspots hotspots_new(const SearchDirection *direction, Arena *arena)
{
    const Board *board = direction->board;
    Hotspots hotspots = {.board = board};
    Arena scratch = {.limits = arena->limits};
    BoxReach *box_reach = box_reach_new(board, &scratch);
    Sample *samples = ARENA_NEW(&scratch, Sample, MOST_SAMPLES);
    hotspots.blockers = ARENA_NEW(arena, Word, board->squares * board->words);
    if (hotspots.blockers)
        find_blockers(&hotspots, direction, box_reach, samples, arena->limits);
    arena_clear(&scratch);
    return hotspots;
}
