/* One thread's account of effort and memory, and the growing arrays that are charged to it. */
#ifndef SOLVER_METER_H
#define SOLVER_METER_H

#include "puzzlegames/budget.h"

#include <stdint.h>

/* Effort is counted instead of time so that runs repeat exactly. A unit is a nanosecond or
 * two, and each piece of work charges a rough figure for itself. */
typedef uint64_t Effort;
#define MILLISECONDS(count) ((Effort)(count)*1000000)

typedef struct {
    Budget *budget;
    const atomic_bool *answered; /* by any thread */
    size_t memory_left;
    Effort effort;
    Effort next_poll;
    unsigned positions; /* not yet added to the budget's count */
    bool stopped;
    bool starved; /* an array could not grow, so the search in hand has lost something */
} Meter;

void meter_poll(Meter *meter);

/* Returns false once all work should stop. */
static inline bool meter_spend(Meter *meter, int effort)
{
    meter->effort += (Effort)effort;
    if (meter->effort >= meter->next_poll)
        meter_poll(meter);
    return !meter->stopped;
}

/* Whether a search may go on with a turn that ends at effort `until`. */
static inline bool meter_allows(const Meter *meter, Effort until)
{
    return meter->effort < until && !meter->stopped && !meter->starved;
}

/* A zeroed block, or NULL and the meter is starved. */
void *meter_allocate(Meter *meter, size_t bytes);
void meter_release(Meter *meter, void *block, size_t bytes);

/* Items of one size. Start with {0}. */
typedef struct {
    void *items;
    size_t count;
    size_t bytes; /* allocated */
} Pile;

bool pile_grow(Pile *pile, Meter *meter, size_t needed_bytes);
void pile_free(Pile *pile, Meter *meter);

/* Appends `count` unset items and returns the first, or NULL and the meter is starved. */
static inline void *pile_add(Pile *pile, Meter *meter, size_t count, size_t size)
{
    const size_t needed = (pile->count + count) * size;
    if (needed > pile->bytes && !pile_grow(pile, meter, needed))
        return NULL;
    pile->count += count;
    return (char *)pile->items + needed - count * size;
}

#endif
