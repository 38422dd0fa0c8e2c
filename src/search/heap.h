/* A binary heap of numbered items: lowest key first, then lowest number, so that the order is the
 * same on every run. The array is the caller's, since each search charges it to its own budget. */
#ifndef SEARCH_HEAP_H
#define SEARCH_HEAP_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t key;
    uint32_t item;
} HeapEntry;

/* The heap holds `count` entries and must have room for one more. */
void heap_push(HeapEntry *heap, size_t count, HeapEntry entry);
/* The heap holds `count` entries, at least one, and is left with one fewer. */
HeapEntry heap_pop(HeapEntry *heap, size_t count);

#endif
