#include "sokoban/solver/deadlock/deadlock.h"

#include "sokoban/solver/deadlock/freeze.h"

bool deadlocks_init(Deadlocks *deadlocks, const SearchDirection *direction, Arena *arena)
{
    deadlocks->direction = direction;
    deadlocks->limits = arena->limits;
    deadlocks->patterns = patterns_new(direction->board, arena);
    deadlocks->prover = prover_new(direction, &deadlocks->patterns, arena);
    deadlocks->bipartite = bipartite_new(direction, arena);
    return deadlocks->bipartite != NULL;
}

void deadlocks_free(Deadlocks *deadlocks)
{
    bipartite_free(deadlocks->bipartite);
    prover_free(deadlocks->prover);
    patterns_free(&deadlocks->patterns);
}

bool deadlock_after_move(Deadlocks *deadlocks, const Word *boxes, const Word *targets, int player,
                         int moved)
{
    const int words = deadlocks->direction->board->words;
    Word vacant[MAX_WORDS];
    Word frozen[MAX_WORDS];
    set_minus(vacant, targets, boxes, words);
    if (patterns_match_move(&deadlocks->patterns, boxes, vacant, player, moved))
        return true;
    freeze_find(deadlocks->direction, deadlocks->limits, boxes, frozen);
    return !set_within(frozen, targets, words) ||
           bipartite_deadlock(deadlocks->bipartite, boxes, frozen, targets);
}

bool deadlock_known(const Deadlocks *deadlocks, const Word *boxes, const Word *targets, int player)
{
    Word vacant[MAX_WORDS];
    set_minus(vacant, targets, boxes, deadlocks->direction->board->words);
    return patterns_match(&deadlocks->patterns, boxes, vacant, player);
}

bool deadlock_by_search(Deadlocks *deadlocks, const Word *boxes, const Word *targets,
                        const Word *reach, int limit)
{
    Word vacant[MAX_WORDS];
    set_minus(vacant, targets, boxes, deadlocks->direction->board->words);
    return prover_refutes(deadlocks->prover, boxes, vacant, reach, limit);
}

const Word *deadlock_free_squares(Deadlocks *deadlocks, const Word *boxes)
{
    Word frozen[MAX_WORDS];
    freeze_find(deadlocks->direction, deadlocks->limits, boxes, frozen);
    return bipartite_live(deadlocks->bipartite, frozen);
}
