#include "base/clock.h"

#include <glib.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static double seconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double clock_now(void)
{
    return seconds_on(CLOCK_MONOTONIC);
}

double clock_cpu(void)
{
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

struct timeval clock_timeval(double seconds)
{
    const int64_t micros = (int64_t)ceil(CLAMP(seconds, 0, 365 * 86400.0) * G_USEC_PER_SEC);
    return (struct timeval){micros / G_USEC_PER_SEC, micros % G_USEC_PER_SEC};
}

Duration clock_duration(double seconds)
{
    const int whole = seconds <= 0 ? 0 : seconds < 1e9 ? (int)seconds : 1000000000;
    Duration duration;
    if (whole < 3600)
        snprintf(duration.text, sizeof duration.text, "%d:%02d", whole / 60, whole % 60);
    else
        snprintf(duration.text, sizeof duration.text, "%d:%02d:%02d", whole / 3600, whole / 60 % 60,
                 whole % 60);
    return duration;
}

Duration clock_precise_duration(int64_t milliseconds)
{
    Duration duration = clock_duration((double)milliseconds / 1000);
    const size_t length = strlen(duration.text);
    snprintf(duration.text + length, sizeof duration.text - length, ".%03d",
             (int)(milliseconds % 1000));
    return duration;
}
