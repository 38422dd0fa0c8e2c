/* Small arithmetic that C lacks. */
#ifndef BASE_NUMBERS_H
#define BASE_NUMBERS_H

#include <glib.h>

/* `low` wins if the range is empty. */
static inline int int_clamp(int value, int low, int high)
{
    return MAX(low, MIN(value, high));
}

/* The remainder from 0 to count - 1, for negative values too. */
static inline int int_wrap(int value, int count)
{
    return (value % count + count) % count;
}

#endif
