/* Allocation that cannot fail: running out aborts, here only. Tables that a budget bounds, and
 * anything else whose size the input chooses freely, use malloc and handle NULL instead. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

#define MEBIBYTES(count) ((size_t)(count) << 20)

/* Returns the array with room for `needed` items, doubling `*capacity` as required. */
void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));

#endif
