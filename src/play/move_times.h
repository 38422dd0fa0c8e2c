/* When each history entry was played, by the session's clock. It is saved among the details. */
#ifndef PLAY_MOVE_TIMES_H
#define PLAY_MOVE_TIMES_H

#include "play/session.h"

#include <stdint.h>

/* Start with {0}. */
typedef struct {
    Text gaps; /* the milliseconds before each entry, each after a space */
    size_t count;
    int64_t total;
} MoveTimes;

/* Forgets any other session's times, and takes up this one's. */
void move_times_resume(MoveTimes *times, const Session *session);
/* Call whenever the position has changed. */
void move_times_follow(MoveTimes *times, Session *session);
/* Adds the characters of the present attempt, and the gap before each, with commas between. */
void move_times_write(const MoveTimes *times, const Game *game, Text *steps, Text *gaps);
void move_times_free(MoveTimes *times);

#endif
