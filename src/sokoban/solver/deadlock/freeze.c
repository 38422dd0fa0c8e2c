#include "sokoban/solver/deadlock/freeze.h"

/* Starts with every box frozen, and thaws those that could move if the thawed ones were gone. */
void freeze_find(const SearchDirection *direction, SearchLimits *limits, const Word *boxes,
                 Word *frozen)
{
    const int words = direction->board->words;
    Word open[MAX_WORDS];
    Movable movable;
    set_copy(frozen, boxes, words);
    do {
        set_minus(open, direction->board->floor, frozen, words);
        search_direction_movable(direction, frozen, open, &movable);
        set_minus(frozen, frozen, movable.any, words);
        if (!limits_spend(limits, 15 * words))
            set_clear(frozen, words);
    } while (!set_is_empty(movable.any, words) && !set_is_empty(frozen, words));
}
