#include "sokoban/optimizer/turned.h"

#include "sokoban/rules/direction.h"

#include <string.h>

SolverAnswer optimizer_solve_turned(const Level *level, int turn, Budget *budget, int jobs)
{
    const int quarter_turns = turn % DIRECTIONS;
    const bool mirrored = turn % TURNS >= DIRECTIONS;
    Level turned = level_turned(level, quarter_turns, mirrored);
    const SolverAnswer answer = sokoban_solve(&turned, budget, jobs);
    level_free(&turned);
    for (char *step = answer.solution; step && *step; step++) {
        const char *letters = step_is_push(*step) ? PUSH_STEPS : WALK_STEPS;
        const int direction =
            ((int)(strchr(letters, *step) - letters) + DIRECTIONS - quarter_turns) % DIRECTIONS;
        const bool sideways = direction == LEFT || direction == RIGHT;
        *step = letters[mirrored && sideways ? opposite(direction) : direction];
    }
    return answer;
}
