/* Search limits: one thread's account of effort and memory, and the growing arrays that are charged
 * to it. */
#ifndef SEARCH_LIMITS_H
#define SEARCH_LIMITS_H

#include "puzzlegames/budget.h"
#include "search/heap.h"

#include <stdint.h>

/* Effort is counted instead of time so that runs repeat exactly. A unit is a nanosecond or
 * two, and each piece of work charges a rough figure for itself. */
typedef uint64_t Effort;
#define MILLISECONDS(count) ((Effort)(count)*1000000)

typedef struct {
    Budget *budget;
    atomic_bool *answered; /* by any thread */
    size_t memory_left;
    Effort effort;
    Effort most_effort; /* or 0 */
    Effort next_poll;
    unsigned positions; /* not yet added to the budget's count */
    bool stopped;
    bool out_of_memory; /* the search in hand has lost something for want of it */
} SearchLimits;

void limits_poll(SearchLimits *limits);

/* Returns false once all work should stop. */
static inline bool limits_spend(SearchLimits *limits, int effort)
{
    limits->effort += (Effort)effort;
    if (limits->effort >= limits->next_poll)
        limits_poll(limits);
    return !limits->stopped;
}

/* Whether a search may go on with a turn that ends at effort `until`. */
static inline bool limits_allows(const SearchLimits *limits, Effort until)
{
    return limits->effort < until && !limits->stopped && !limits->out_of_memory;
}

/* A zeroed block, or NULL with `out_of_memory` set. */
void *limits_allocate(SearchLimits *limits, size_t bytes);
void limits_release(SearchLimits *limits, void *block, size_t bytes);

/* Items of one size. Start with {0}. Unlike a GArray it can fail to grow, which ends one search
 * and not the program. */
typedef struct {
    void *items;
    size_t count;
    size_t bytes; /* allocated */
} BoundedArray;

bool bounded_array_grow(BoundedArray *array, SearchLimits *limits, size_t needed_bytes);
void bounded_array_free(BoundedArray *array, SearchLimits *limits);

/* Appends `count` unset items and returns the first, or NULL with `out_of_memory` set. */
static inline void *bounded_array_add(BoundedArray *array, SearchLimits *limits, size_t count,
                                      size_t size)
{
    const size_t needed = (array->count + count) * size;
    if (needed > array->bytes && !bounded_array_grow(array, limits, needed))
        return NULL;
    array->count += count;
    return (char *)array->items + needed - count * size;
}

/* The array as a heap. An entry for which there is no memory is lost. */
static inline void bounded_heap_push(BoundedArray *heap, SearchLimits *limits, HeapEntry entry)
{
    if (bounded_array_add(heap, limits, 1, sizeof entry))
        heap_push(heap->items, heap->count - 1, entry);
}

static inline HeapEntry bounded_heap_pop(BoundedArray *heap)
{
    return heap_pop(heap->items, heap->count--);
}

#endif
