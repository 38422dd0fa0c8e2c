/* The four directions, in the order of the letters that spell them. */
#ifndef SOKOBAN_RULES_DIRECTION_H
#define SOKOBAN_RULES_DIRECTION_H

#include <stdbool.h>
#include <string.h>

enum { LEFT, UP, RIGHT, DOWN, DIRECTIONS };

#define WALK_STEPS "lurd"
#define PUSH_STEPS "LURD"
#define JUMP_STEPS "wnes" /* in reverse play: west, north, east and south, over anything */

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

/* Of a walk, a push or a jump; -1 for any other letter. */
static inline int step_direction(char step)
{
    static const char steps[] = WALK_STEPS PUSH_STEPS JUMP_STEPS;
    const char *found = step ? strchr(steps, step) : NULL;
    return found ? (int)(found - steps) % DIRECTIONS : -1;
}

/* The letter for a step's direction among WALK_STEPS, PUSH_STEPS or JUMP_STEPS. */
static inline char step_spelled_with(char step, const char *letters)
{
    return letters[(unsigned)step_direction(step) % DIRECTIONS];
}

static inline bool step_is_jump(char step)
{
    return step && strchr(JUMP_STEPS, step);
}

/* For a step in standard spelling. */
static inline bool step_is_push(char step)
{
    return step < 'a';
}

#endif
