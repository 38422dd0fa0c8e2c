/* Small arithmetic that C lacks. */
#ifndef BASE_NUMBERS_H
#define BASE_NUMBERS_H

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

/* `low` wins if the range is empty. */
static inline int int_clamp(int value, int low, int high)
{
    return int_max(low, int_min(value, high));
}

/* The remainder from 0 to count - 1, for negative values too. */
static inline int int_wrap(int value, int count)
{
    return (value % count + count) % count;
}

#endif
