/* Tables that are made together and freed together, charged to a search's limits. */
#ifndef SEARCH_ARENA_H
#define SEARCH_ARENA_H

#include "search/limits.h"

typedef struct ArenaBlock ArenaBlock;

/* Start with {limits}. */
typedef struct {
    SearchLimits *limits;
    ArenaBlock *newest;
} Arena;

/* Zeroed items, or NULL with `out_of_memory` set. Once one request has failed so do all that
 * follow, so a run of them needs only its last checked. */
void *arena_take(Arena *arena, size_t count, size_t size);
#define ARENA_NEW(arena, type, count) ((type *)arena_take(arena, (size_t)(count), sizeof(type)))

/* Frees all that was taken, and leaves the arena ready for more. */
void arena_clear(Arena *arena);

#endif
