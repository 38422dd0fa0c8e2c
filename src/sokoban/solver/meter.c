#include "sokoban/solver/meter.h"

#include <stdlib.h>

enum { POLL_INTERVAL = 300000, SMALLEST_PILE = 128 };

void meter_poll(Meter *meter)
{
    atomic_fetch_add(&meter->budget->positions, meter->positions);
    meter->positions = 0;
    meter->next_poll = meter->effort + POLL_INTERVAL;
    meter->stopped = atomic_load(meter->answered) || budget_spent(meter->budget);
}

static void *charge(Meter *meter, void *block, size_t bytes)
{
    if (block)
        meter->memory_left -= bytes;
    else
        meter->starved = true;
    return block;
}

void *meter_allocate(Meter *meter, size_t bytes)
{
    return charge(meter, bytes <= meter->memory_left ? calloc(bytes, 1) : NULL, bytes);
}

void meter_release(Meter *meter, void *block, size_t bytes)
{
    if (block)
        meter->memory_left += bytes;
    free(block);
}

bool pile_grow(Pile *pile, Meter *meter, size_t needed_bytes)
{
    const size_t bytes = needed_bytes + needed_bytes / 4 + SMALLEST_PILE;
    const size_t extra = bytes - pile->bytes;
    void *items = extra <= meter->memory_left ? realloc(pile->items, bytes) : NULL;
    if (!charge(meter, items, extra))
        return false;
    pile->items = items;
    pile->bytes = bytes;
    return true;
}

void pile_free(Pile *pile, Meter *meter)
{
    meter_release(meter, pile->items, pile->bytes);
    *pile = (Pile){0};
}
