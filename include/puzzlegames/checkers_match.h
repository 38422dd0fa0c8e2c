/* Whole games of Chinese checkers between computer players. */
#ifndef PUZZLEGAMES_CHECKERS_MATCH_H
#define PUZZLEGAMES_CHECKERS_MATCH_H

#include "puzzlegames/api.h"
#include "puzzlegames/checkers_player.h"

PUZZLEGAMES_BEGIN_API

typedef struct {
    int player_count; /* 1, 2, 3, 4 or 6, in the usual seats */
    CheckersLevel levels[CHECKERS_CAMPS];
    CheckersVariant variant;
    double think; /* seconds of CPU time a move */
    uint64_t seed;
    int random_moves;     /* with which each player opens */
    bool stops_at_winner; /* the others are then ranked as they stand */
} CheckersMatch;

/* Players are numbered from 0, as in `levels`. */
typedef struct {
    int ranking[CHECKERS_CAMPS];
    int moves;       /* of all players together */
    bool has_winner; /* false if the game stalled before anyone was home */
    bool is_drawn;   /* it stalled with the leaders level */
} CheckersResult;

/* Plays game `number`, from 0. Players move one seat on with each game, and each opening is used
 * until all have had every seat. A game by the course rules is given up after 2,000 moves. */
CheckersResult checkers_match_play(const CheckersMatch *match, int number);
/* The same with house rules, which must suit the players, and with each move thought out under
 * `budget`, whose time starts anew for each. False if the budget was cancelled. */
bool checkers_match_try(const CheckersMatch *match, CheckersHouseRules house, int number,
                        Budget *budget, CheckersResult *result);

PUZZLEGAMES_END_API

#endif
