#include "sokoban/solver/ranking.h"

static bool comes_before(Ranked a, Ranked b)
{
    return a.key != b.key ? a.key < b.key : a.item < b.item;
}

void ranked_push(Pile *heap, Meter *meter, Ranked entry)
{
    if (!pile_add(heap, meter, 1, sizeof entry))
        return;
    Ranked *entries = heap->items;
    size_t hole = heap->count - 1;
    for (; hole > 0 && comes_before(entry, entries[(hole - 1) / 2]); hole = (hole - 1) / 2)
        entries[hole] = entries[(hole - 1) / 2];
    entries[hole] = entry;
}

Ranked ranked_pop(Pile *heap)
{
    Ranked *entries = heap->items;
    const Ranked first = entries[0];
    const Ranked last = entries[--heap->count];
    size_t hole = 0;
    for (size_t child = 1; child < heap->count; hole = child, child = 2 * child + 1) {
        child += child + 1 < heap->count && comes_before(entries[child + 1], entries[child]);
        if (!comes_before(entries[child], last))
            break;
        entries[hole] = entries[child];
    }
    entries[hole] = last;
    return first;
}
