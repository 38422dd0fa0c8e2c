/* Allocation that cannot fail: running out aborts, here only. Tables that a budget bounds, and
 * anything else whose size the input chooses freely, use malloc and handle NULL instead. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MEBIBYTES(count) ((size_t)(count) << 20)

/* Zeroed. */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_copy(const void *items, size_t count, size_t size) __attribute__((returns_nonnull));
/* Returns the array with room for `needed` items, doubling `*capacity` as required. */
void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));

#endif
