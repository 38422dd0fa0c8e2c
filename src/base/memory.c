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
