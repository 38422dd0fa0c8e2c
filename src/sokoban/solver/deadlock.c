#include "sokoban/solver/deadlock.h"

#include "sokoban/solver/freeze.h"

void deadlocks_init(Deadlocks *deadlocks, const Course *course, Meter *meter)
{
    deadlocks->course = course;
    deadlocks->meter = meter;
    deadlocks->patterns = patterns_new(course->maze, meter);
    deadlocks->prover = prover_new(course, &deadlocks->patterns, meter);
    deadlocks->supply = supply_new(course, meter);
}

void deadlocks_free(Deadlocks *deadlocks)
{
    supply_free(deadlocks->supply);
    prover_free(deadlocks->prover);
    patterns_free(&deadlocks->patterns);
}

bool deadlock_after_move(Deadlocks *deadlocks, const Word *boxes, const Word *targets, int player,
                         int moved)
{
    const int words = deadlocks->course->maze->words;
    Word vacant[MAX_WORDS];
    Word frozen[MAX_WORDS];
    set_minus(vacant, targets, boxes, words);
    if (patterns_match_move(&deadlocks->patterns, boxes, vacant, player, moved))
        return true;
    freeze_find(deadlocks->course, deadlocks->meter, boxes, frozen);
    return !set_within(frozen, targets, words) ||
           supply_fails(deadlocks->supply, boxes, frozen, targets);
}

bool deadlock_known(const Deadlocks *deadlocks, const Word *boxes, const Word *targets, int player)
{
    Word vacant[MAX_WORDS];
    set_minus(vacant, targets, boxes, deadlocks->course->maze->words);
    return patterns_match(&deadlocks->patterns, boxes, vacant, player);
}

bool deadlock_by_search(Deadlocks *deadlocks, const Word *boxes, const Word *targets,
                        const Word *reach, int limit)
{
    Word vacant[MAX_WORDS];
    set_minus(vacant, targets, boxes, deadlocks->course->maze->words);
    return prover_refutes(deadlocks->prover, boxes, vacant, reach, limit);
}

const Word *deadlock_free_squares(Deadlocks *deadlocks, const Word *boxes)
{
    Word frozen[MAX_WORDS];
    freeze_find(deadlocks->course, deadlocks->meter, boxes, frozen);
    return supply_live(deadlocks->supply, frozen);
}
