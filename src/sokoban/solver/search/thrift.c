#include "sokoban/solver/search/thrift.h"

#include "sokoban/solver/features/matching.h"

struct Thrift {
    const SearchDirection *direction;
    Allowance allowance;
    Arena *arena;
    BoxReach *box_reach;  /* on the empty floor */
    Square **lone_pushes; /* from each square to each, found when first wanted */
    Matching *matching;   /* NULL where boxes leave the board */
};

Thrift *thrift_new(const SearchTree *tree, Arena *arena)
{
    const SearchDirection *direction = tree->direction;
    Thrift *thrift = tree->context->allowance ? ARENA_NEW(arena, Thrift, 1) : NULL;
    if (!thrift)
        return NULL;
    *thrift =
        (Thrift){.direction = direction, .allowance = *tree->context->allowance, .arena = arena};
    thrift->box_reach = box_reach_new(direction->board, arena);
    thrift->lone_pushes = ARENA_NEW(arena, Square *, direction->board->squares);
    if (!tree->has_sinks)
        thrift->matching = matching_new(direction, direction->targets, arena);
    return thrift->lone_pushes ? thrift : NULL;
}

/* NULL if memory runs out. */
static const Square *lone_pushes_from(Thrift *thrift, int box)
{
    const Board *board = thrift->direction->board;
    if (thrift->lone_pushes[box])
        return thrift->lone_pushes[box];
    Square *pushes = thrift->lone_pushes[box] = ARENA_NEW(thrift->arena, Square, board->squares);
    if (!pushes)
        return NULL;
    box_reach_start(thrift->box_reach, box, ALL_SIDES);
    const BoxPaths paths =
        box_reach_explore(thrift->box_reach, thrift->direction->pulls, board->floor);
    for (int i = paths.count - 1; i >= 0; i--)
        pushes[paths.states[i].square] = (Square)paths.states[i].pushes;
    limits_spend(thrift->arena->limits, 15 * paths.count);
    return pushes;
}

void thrift_drop_detours(Thrift *thrift, MoveGenerator *generator)
{
    Candidate *candidates = movegen_candidates(generator);
    int kept = 0;
    for (MoveGroup *group = generator->groups; group < generator->groups + generator->group_count;
         group++) {
        const Square *lone = lone_pushes_from(thrift, group->box);
        const int first = kept;
        for (int i = group->first; lone && i < group->first + group->count; i++)
            if (candidates[i].pushes <= lone[candidates[i].move.to] + thrift->allowance.detour)
                candidates[kept++] = candidates[i];
        group->first = first;
        group->count = kept - first;
    }
    generator->candidates.count = (size_t)kept;
}

void thrift_bar_waste(Thrift *thrift, MoveGenerator *generator)
{
    if (!thrift->matching)
        return;
    Candidate *candidates = movegen_candidates(generator);
    const int most =
        matching_update(thrift->matching, generator->position->boxes) + thrift->allowance.waste;
    for (const MoveGroup *group = generator->groups;
         group < generator->groups + generator->group_count; group++) {
        matching_lift(thrift->matching, group->box);
        for (Candidate *candidate = candidates + group->first;
             candidate < candidates + group->first + group->count; candidate++)
            if (!candidate->votes[PACKER] &&
                candidate->pushes + matching_after_move(thrift->matching, candidate->move.to) >
                    most)
                *candidate = (Candidate){.move = candidate->move, .score = NO_SCORE};
    }
    limits_spend(generator->limits, 10 * (int)generator->candidates.count);
}
