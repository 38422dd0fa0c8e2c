/* Averages as speed-solvers count them. Times are in milliseconds. */
#ifndef PLAY_AVERAGES_H
#define PLAY_AVERAGES_H

#include "base/clock.h"

#include <limits.h>
#include <stddef.h>

/* "Did not finish", which is worse than any time; and too few solves for an average. */
enum { TIME_DNF = INT_MAX, TIME_NONE = -1 };

enum { AVERAGE_COUNT = 4, LONGEST_AVERAGE = 100 };
/* 1, which is the single, then 5, 12 and 100. */
extern const int average_lengths[AVERAGE_COUNT];

/* Start with {.length = ...}. */
typedef struct {
    int length;
    size_t count;
    int recent[LONGEST_AVERAGE]; /* a ring */
    int sorted[LONGEST_AVERAGE];
} RollingAverage;

/* The mean of the last `length` times, without the best and the worst 5%, rounded up. */
int rolling_average_add(RollingAverage *average, int time);

/* Either may be TIME_NONE. */
int time_better(int a, int b);
/* "0:01.557", "DNF" or "-". */
Duration time_text(int time);

#endif
