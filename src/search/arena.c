#include "search/arena.h"

struct ArenaBlock {
    ArenaBlock *older;
    size_t bytes;
    max_align_t items[];
};

void *arena_take(Arena *arena, size_t count, size_t size)
{
    const size_t bytes = sizeof(ArenaBlock) + count * size;
    ArenaBlock *block = arena->limits->out_of_memory ? NULL : limits_allocate(arena->limits, bytes);
    if (!block)
        return NULL;
    block->older = arena->newest;
    block->bytes = bytes;
    arena->newest = block;
    return block->items;
}

void arena_clear(Arena *arena)
{
    for (ArenaBlock *block; (block = arena->newest);) {
        arena->newest = block->older;
        limits_release(arena->limits, block, block->bytes);
    }
}
