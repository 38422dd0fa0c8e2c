#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void *or_abort(void *block)
{
    if (!block)
        abort();
    return block;
}

void *memory_new(size_t count, size_t size)
{
    return or_abort(calloc(count ? count : 1, size));
}

void *memory_copy(const void *items, size_t count, size_t size)
{
    void *copy = memory_new(count, size);
    if (count > 0)
        memcpy(copy, items, count * size);
    return copy;
}

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    if (needed > SIZE_MAX / 2 / size)
        abort();
    size_t grown = *capacity ? *capacity : 8;
    while (grown < needed)
        grown *= 2;
    *capacity = grown;
    return or_abort(realloc(items, grown * size));
}
