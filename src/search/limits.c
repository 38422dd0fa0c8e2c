#include "search/limits.h"

#include <stdlib.h>

enum { POLL_INTERVAL = 300000, SMALLEST_ARRAY = 128 };

void limits_poll(SearchLimits *limits)
{
    atomic_fetch_add(&limits->budget->positions, limits->positions);
    limits->positions = 0;
    limits->next_poll = limits->effort + POLL_INTERVAL;
    limits->stopped = atomic_load(limits->answered) || budget_spent(limits->budget) ||
                      (limits->most_effort > 0 && limits->effort >= limits->most_effort);
}

static void *charge(SearchLimits *limits, void *block, size_t bytes)
{
    if (block)
        limits->memory_left -= bytes;
    else
        limits->out_of_memory = true;
    return block;
}

void *limits_allocate(SearchLimits *limits, size_t bytes)
{
    return charge(limits, bytes <= limits->memory_left ? calloc(bytes, 1) : NULL, bytes);
}

void limits_release(SearchLimits *limits, void *block, size_t bytes)
{
    if (block)
        limits->memory_left += bytes;
    free(block);
}

bool bounded_array_grow(BoundedArray *array, SearchLimits *limits, size_t needed_bytes)
{
    const size_t bytes = needed_bytes + needed_bytes / 4 + SMALLEST_ARRAY;
    const size_t extra = bytes - array->bytes;
    void *items = extra <= limits->memory_left ? realloc(array->items, bytes) : NULL;
    if (!charge(limits, items, extra))
        return false;
    array->items = items;
    array->bytes = bytes;
    return true;
}

void bounded_array_free(BoundedArray *array, SearchLimits *limits)
{
    limits_release(limits, array->items, array->bytes);
    *array = (BoundedArray){0};
}
