#include "search/heap.h"

#include <stdbool.h>

static bool comes_before(HeapEntry a, HeapEntry b)
{
    return a.key != b.key ? a.key < b.key : a.item < b.item;
}

void heap_push(HeapEntry *heap, size_t count, HeapEntry entry)
{
    size_t hole = count;
    for (; hole > 0 && comes_before(entry, heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = entry;
}

HeapEntry heap_pop(HeapEntry *heap, size_t count)
{
    const HeapEntry first = heap[0];
    const HeapEntry last = heap[--count];
    size_t hole = 0;
    for (size_t child = 1; child < count; hole = child, child = 2 * child + 1) {
        child += child + 1 < count && comes_before(heap[child + 1], heap[child]);
        if (!comes_before(heap[child], last))
            break;
        heap[hole] = heap[child];
    }
    heap[hole] = last;
    return first;
}
