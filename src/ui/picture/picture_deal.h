/* Dealing a picture puzzle, and what its save keeps beside the moves. */
#ifndef UI_PICTURE_PICTURE_DEAL_H
#define UI_PICTURE_PICTURE_DEAL_H

#include "play/session.h"
#include "ui/picture/picture.h"

enum { DEAL_USUAL_SIDE = 3 };
enum { COUNTDOWN_SHRINKING = -1, COUNTDOWN_OFF = 0, COUNTDOWN_MOST_SECONDS = 86400 };

typedef struct {
    int width;
    int height;
    int countdown; /* seconds, or one of the above */
    int wins_in_a_row;
} Deal;

Session *deal_begin(Deal deal, const Picture *picture, uint64_t seed);
Session *deal_begin_daily(const Picture *picture, const char *date);
const char *deal_daily_picture(const char *date);

Deal deal_of(const Session *session);
/* The deal after this session. A win adds to the run; losing or giving up ends it. */
Deal deal_after(const Session *session);
void deal_end_run(Session *session);

/* 0 without a countdown. */
int deal_time_limit(Deal deal);
bool deal_is_lost(const Session *session);

#endif
