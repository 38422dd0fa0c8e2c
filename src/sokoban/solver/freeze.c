#include "sokoban/solver/freeze.h"

/* Starts with every box frozen, and thaws those that could move if the thawed ones were gone. */
void freeze_find(const Course *course, Meter *meter, const Word *boxes, Word *frozen)
{
    const int words = course->maze->words;
    Word open[MAX_WORDS];
    Movable movable;
    set_copy(frozen, boxes, words);
    do {
        set_minus(open, course->maze->floor, frozen, words);
        course_find_movable(course, frozen, open, &movable);
        set_minus(frozen, frozen, movable.any, words);
        if (!meter_spend(meter, 15 * words))
            set_clear(frozen, words);
    } while (!set_is_empty(movable.any, words) && !set_is_empty(frozen, words));
}
