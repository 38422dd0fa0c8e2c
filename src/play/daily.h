/* The daily puzzles: the same for everyone on a date, with a streak for each game. */
#ifndef PLAY_DAILY_H
#define PLAY_DAILY_H

#include "play/records.h"
#include "play/session.h"

#include <stdint.h>

typedef struct {
    char text[16]; /* "2026-12-25" */
} Date;

/* On the player's own calendar. */
Date daily_today(void);
uint64_t daily_seed(const char *game, const char *date);

/* That date's daily puzzle as the player left it, or NULL. */
Session *daily_load(Store *store, const GameRules *rules, const char *date);
/* Takes a game dealt from daily_seed. */
Session *daily_begin(Game *game, const char *date);

/* Only the first win of a date counts. */
void daily_add_win(Store *store, const char *game, const char *date, const Win *win);
bool daily_result(Store *store, const char *game, const char *date, Record *result);
/* Days in a row with a win, up to that date or the one before it. */
int daily_streak(Store *store, const char *game, const char *date);
/* Adds the one line to share. Returns false if that puzzle has not been won. */
bool daily_describe(Store *store, const char *game, const char *date, Text *line);

#endif
