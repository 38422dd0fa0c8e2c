/* The four directions, in the order of the letters that spell them. */
#ifndef SOKOBAN_RULES_DIRECTION_H
#define SOKOBAN_RULES_DIRECTION_H

#include <stdbool.h>

enum { LEFT, UP, RIGHT, DOWN, DIRECTIONS };

#define WALK_STEPS "lurd"
#define PUSH_STEPS "LURD"

static inline int opposite(int direction)
{
    return direction ^ 2;
}

/* What a step adds to a square's index, on a grid whose rows are `width` apart. */
static inline int direction_offset(int direction, int width)
{
    const int length = direction == UP || direction == DOWN ? width : 1;
    return direction < RIGHT ? -length : length;
}

/* For a step in standard spelling. */
static inline bool step_is_push(char step)
{
    return step < 'a';
}

#endif
