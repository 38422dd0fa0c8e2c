#include "play/averages.h"

#include <stdint.h>

const int average_lengths[AVERAGE_COUNT] = {1, 5, 12, LONGEST_AVERAGE};

static int trimmed_mean(const int *sorted, int count)
{
    const int trim = count < 3 ? 0 : (count + 19) / 20;
    const int kept = count - 2 * trim;
    if (sorted[count - trim - 1] == TIME_DNF)
        return TIME_DNF;
    int64_t sum = kept / 2;
    for (int i = trim; i < count - trim; i++)
        sum += sorted[i];
    return (int)(sum / kept);
}

int rolling_average_add(RollingAverage *average, int time)
{
    const size_t length = (size_t)average->length;
    int *oldest = &average->recent[average->count % length];
    int *sorted = average->sorted;
    /* The new time takes the oldest one's place, and moves to where it belongs. */
    size_t at = average->count < length ? average->count : 0;
    while (average->count >= length && sorted[at] != *oldest)
        at++;
    *oldest = time;
    average->count++;
    for (; at > 0 && sorted[at - 1] > time; at--)
        sorted[at] = sorted[at - 1];
    for (; at + 1 < length && at + 1 < average->count && sorted[at + 1] < time; at++)
        sorted[at] = sorted[at + 1];
    sorted[at] = time;
    return average->count < length ? TIME_NONE : trimmed_mean(sorted, average->length);
}

int time_better(int a, int b)
{
    return a == TIME_NONE || (b != TIME_NONE && b < a) ? b : a;
}

Duration time_text(int time)
{
    if (time == TIME_DNF)
        return (Duration){"DNF"};
    if (time == TIME_NONE)
        return (Duration){"-"};
    return clock_precise_duration(time);
}
