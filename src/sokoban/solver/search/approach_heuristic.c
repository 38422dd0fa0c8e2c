#include "sokoban/solver/search/approach_heuristic.h"

#include "sokoban/solver/features/matching.h"

#include <glib.h>

enum { COUNT_BITS = 10, REGION_BITS = 7, DISTANCE_BITS = 20, PUSHES_PER_REGION = 4 };
_Static_assert(COUNT_BITS + REGION_BITS + DISTANCE_BITS <= SCORE_BITS,
               "the features must fit in a score");

typedef enum { REGIONS_FIRST, BOXES_FIRST, DISTANCE_FIRST } Priority;

/* Each of these solves levels that the others miss. */
static const struct {
    Priority priority;
    bool has_advisors;
    int pushes_per_loop; /* what it counts as to close a way round a wall */
} styles[] = {{REGIONS_FIRST, false, 3},  {BOXES_FIRST, false, 0}, {REGIONS_FIRST, false, 0},
              {DISTANCE_FIRST, false, 2}, {BOXES_FIRST, true, 0},  {BOXES_FIRST, false, 3},
              {DISTANCE_FIRST, false, 0}};

typedef struct {
    Heuristic heuristic;
    const Board *board;
    Priority priority;
    int pushes_per_loop;
    Matching *matching;
    Word layout[MAX_WORDS];
} Approach;

typedef struct {
    int astray; /* boxes not on the layout */
    Connectivity connectivity;
    int distance;
} Features;

static Score score_of(const Approach *approach, Features features)
{
    const Priority priority = approach->priority;
    features.distance += approach->pushes_per_loop * features.connectivity.loops_cut;
    const Score astray = score_then(0, COUNT_BITS, features.astray);
    const Score regions = score_then(0, REGION_BITS, features.connectivity.regions);
    if (priority == BOXES_FIRST)
        return score_then(astray << REGION_BITS | regions, DISTANCE_BITS, features.distance);
    const Score cell = regions << COUNT_BITS | astray;
    if (priority == REGIONS_FIRST)
        return score_then(cell, DISTANCE_BITS, features.distance);
    const int distance = features.distance + PUSHES_PER_REGION * (int)regions;
    return score_then(0, DISTANCE_BITS, distance) << (REGION_BITS + COUNT_BITS) | cell;
}

static Score cell_mask(Priority priority)
{
    const Score cell = ((Score)1 << (REGION_BITS + COUNT_BITS)) - 1;
    return priority == DISTANCE_FIRST ? cell : cell << DISTANCE_BITS;
}

static Score rate(Heuristic *heuristic, MoveGenerator *generator)
{
    const Approach *approach = (Approach *)heuristic;
    const Board *board = approach->board;
    const Word *boxes = generator->position->boxes;
    const Features now = {board->box_count -
                              set_count_common(boxes, approach->layout, board->words),
                          generator->connectivity, matching_update(approach->matching, boxes)};
    for (const MoveGroup *group = generator->groups;
         group < generator->groups + generator->group_count; group++) {
        const int astray = now.astray + set_has(approach->layout, group->box);
        matching_lift(approach->matching, group->box);
        for (int i = group->first; i < group->first + group->count; i++) {
            Candidate *candidate = &movegen_candidates(generator)[i];
            const Features after = {astray - set_has(approach->layout, candidate->move.to),
                                    candidate->connectivity,
                                    matching_after_move(approach->matching, candidate->move.to)};
            candidate->score = score_of(approach, after);
            if (!heuristic->has_advisors)
                continue;
            candidate->votes[PACKER] = after.astray < now.astray;
            movegen_vote_for_connectivity(generator, group, candidate);
        }
    }
    return score_of(approach, now);
}

Heuristic *approach_heuristic(ThreadContext *context, int direction, const Word *layout,
                              unsigned variant, Arena *arena)
{
    const size_t style = variant % G_N_ELEMENTS(styles);
    Approach *approach = ARENA_NEW(arena, Approach, 1);
    if (!approach)
        return NULL;
    approach->heuristic = (Heuristic){.rate = rate,
                                      .direction = direction,
                                      .is_focused = true,
                                      .has_advisors = styles[style].has_advisors,
                                      .cell_mask = cell_mask(styles[style].priority)};
    approach->pushes_per_loop = styles[style].pushes_per_loop;
    approach->board = context->board;
    approach->priority = styles[style].priority;
    set_copy(approach->layout, layout, context->board->words);
    approach->matching = matching_new(context->deadlocks[direction].direction, layout, arena);
    return approach->matching ? &approach->heuristic : NULL;
}
