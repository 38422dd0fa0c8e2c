/* The results of one daily puzzle, shared by all the guests of a kiosk. */
#ifndef PLAY_LEADERBOARD_H
#define PLAY_LEADERBOARD_H

#include "play/records.h"
#include "play/session.h"

/* So that a board stays quick to replay. Past the first, the worst entry goes. */
enum {
    LEADERBOARD_MOST_ENTRIES = 500,
    LEADERBOARD_MOST_MOVES = 5000,
    LEADERBOARD_LONGEST_NAME = 20
};

typedef struct {
    char *name; /* empty until the guest chooses one */
    int moves;
    int milliseconds;
    bool is_own;
} Placing;

/* Enters the win that a daily session stands at, unless any attempt in it had help. Only a guest's
 * first entry counts. */
void leaderboard_enter(Store *store, const Session *session, const Win *win, const char *name);
void leaderboard_rename(Store *store, const GameRules *rules, const char *date, const char *name);
/* The Placing of each entry whose moves replay to a win: fewest moves first, then least time. */
GArray *leaderboard_read(Store *store, const GameRules *rules, const char *date);

#endif
