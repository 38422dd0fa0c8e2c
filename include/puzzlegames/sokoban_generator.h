/* Makes new Sokoban levels, each with a solution. See docs/solver.md. */
#ifndef PUZZLEGAMES_SOKOBAN_GENERATOR_H
#define PUZZLEGAMES_SOKOBAN_GENERATOR_H

#include "puzzlegames/api.h"
#include "puzzlegames/budget.h"
#include "puzzlegames/sokoban_level.h"

#include <stdbool.h>
#include <stdint.h>

PUZZLEGAMES_BEGIN_API

enum { GENERATOR_MOST_BOXES = 10 };

typedef enum {
    GENERATOR_EASY,
    GENERATOR_MEDIUM,
    GENERATOR_HARD,
    GENERATOR_EXPERT,
    GENERATOR_DIFFICULTIES
} GeneratorDifficulty;

/* "easy", "medium", "hard", "expert", then NULL. */
extern const char *const generator_difficulty_names[GENERATOR_DIFFICULTIES + 1];

/* The same request gives the same level on every machine and in every release. */
typedef struct {
    uint64_t seed;
    GeneratorDifficulty difficulty;
    int boxes; /* 1 to GENERATOR_MOST_BOXES, or 0 for a number that suits the difficulty */
} GeneratorRequest;

typedef struct {
    Level level; /* at most 10 x 10; the caller frees it */
    /* As measured. It falls short of the request if the number of boxes does not allow that. */
    GeneratorDifficulty difficulty;
    int returns;   /* the fewest times that a solution comes back to a box that it has left */
    int pushes;    /* the fewest that solve it */
    int positions; /* how many can be won in that many pushes or fewer */
} GeneratedLevel;

/* Takes up to about a second. It fails only if the budget, which may be NULL, is cancelled: the
 * budget's time and memory do not count, since the level must not depend on them. */
bool sokoban_generate(const GeneratorRequest *request, Budget *budget, GeneratedLevel *generated);

/* Adds two lines for a level's comments: its rating, and the command that makes it again. */
void generator_describe(const GeneratorRequest *request, const GeneratedLevel *generated,
                        Text *lines);

/* The same for two levels if one is the other turned or mirrored, wherever their players stand. */
uint64_t generator_likeness(const Level *level);

PUZZLEGAMES_END_API

#endif
