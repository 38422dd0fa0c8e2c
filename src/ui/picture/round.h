/* One round of the picture puzzle: its scramble, and what its save keeps beside the moves. */
#ifndef UI_PICTURE_ROUND_H
#define UI_PICTURE_ROUND_H

#include "play/session.h"
#include "ui/picture/picture.h"

enum { PICTURE_USUAL_SIDE = 3 };
enum { COUNTDOWN_SHRINKING = -1, COUNTDOWN_OFF = 0, COUNTDOWN_MOST_SECONDS = 86400 };

typedef struct {
    int width;
    int height;
    int countdown; /* seconds, or one of the above */
    int wins_in_a_row;
    bool is_free; /* any two pieces may swap */
} PictureRound;

Session *picture_round_begin(PictureRound round, const Picture *picture, uint64_t seed);
Session *picture_round_begin_daily(const Picture *picture, const char *date);
const char *picture_round_daily_picture(const char *date);

PictureRound picture_round_of(const Session *session);
/* The round after this session. A win adds to the run; losing or giving up ends it. */
PictureRound picture_round_after(const Session *session);
void picture_round_end_run(Session *session);

/* 0 without a countdown. */
int picture_round_time_limit(PictureRound round);
bool picture_round_is_lost(const Session *session);

#endif
