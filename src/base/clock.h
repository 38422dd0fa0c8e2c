/* Clocks that never run backwards, in seconds from an arbitrary start. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stdint.h>
#include <sys/time.h>

double clock_now(void);
double clock_cpu(void);
/* A delay as libevent takes it: never negative, and at most a year. */
struct timeval clock_timeval(double seconds);

typedef struct {
    char text[24];
} Duration;

/* Whole seconds as "4:07" or "1:04:07". */
Duration clock_duration(double seconds);
/* The same to the millisecond, as "0:01.557". */
Duration clock_precise_duration(int64_t milliseconds);

#endif
