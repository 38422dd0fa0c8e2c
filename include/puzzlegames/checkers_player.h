/* Computer players for Chinese checkers. */
#ifndef PUZZLEGAMES_CHECKERS_PLAYER_H
#define PUZZLEGAMES_CHECKERS_PLAYER_H

#include "puzzlegames/api.h"
#include "puzzlegames/budget.h"
#include "puzzlegames/checkers.h"
#include "puzzlegames/random.h"

PUZZLEGAMES_BEGIN_API

typedef enum {
    CHECKERS_EASY,
    CHECKERS_MEDIUM,
    CHECKERS_HARD,
    /* Two baselines to measure against. They ignore the budget, and always play the same move. */
    CHECKERS_GREEDY,
    CHECKERS_DEPTH3,   /* with several opponents, it minds only the next in turn */
    CHECKERS_BEGINNER, /* far weaker than easy: for a small child to beat */
    CHECKERS_LEVELS
} CheckersLevel;

/* Memory that is enough for any level's budget. */
#define CHECKERS_THINKING_MEMORY ((size_t)32 << 20)

/* "easy", "medium", "hard", "greedy", "depth3" or "beginner". */
const char *checkers_level_name(CheckersLevel level);
bool checkers_level_from_name(const char *name, CheckersLevel *level);

/* A legal move for the player in turn, even if the budget is already spent. False if there is
 * none, and the player must pass. */
bool checkers_choose_move(const Checkers *game, CheckersLevel level, Budget *budget, Random *random,
                          CheckersMove *move);

PUZZLEGAMES_END_API

#endif
