#include "sokoban/optimizer/frontier.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256, SLOTS_PER_NODE = 2 };

void frontier_free(Frontier *frontier)
{
    free(frontier->nodes);
    free(frontier->slots);
    free(frontier->heap);
    free(frontier->layouts);
}

static size_t doubled(size_t capacity)
{
    return capacity ? capacity * 2 : FIRST_CAPACITY;
}

/* The array with doubled(capacity) items, or NULL, leaving it as it was. */
static void *grow(Frontier *frontier, void *items, size_t capacity, size_t size)
{
    const size_t bytes = doubled(capacity) * size;
    const bool fits = bytes <= frontier->spare_memory && doubled(capacity) <= UINT32_MAX;
    void *grown = fits ? realloc(items, bytes) : NULL;
    if (grown)
        frontier->spare_memory -= bytes - capacity * size;
    else
        frontier->out_of_memory = true;
    return grown;
}

static uint32_t *slot_of(const Frontier *frontier, uint64_t key)
{
    const size_t mask = frontier->node_capacity * SLOTS_PER_NODE - 1;
    size_t index = (size_t)key & mask;
    while (frontier->slots[index] && frontier->nodes[frontier->slots[index]].key != key)
        index = (index + 1) & mask;
    return &frontier->slots[index];
}

static bool make_room_for_node(Frontier *frontier)
{
    const size_t capacity = frontier->node_capacity;
    if (frontier->node_count < capacity)
        return true;
    PushNode *nodes = grow(frontier, frontier->nodes, capacity, sizeof *nodes);
    if (!nodes)
        return false;
    frontier->nodes = nodes;
    uint32_t *slots = grow(frontier, frontier->slots, capacity, SLOTS_PER_NODE * sizeof *slots);
    if (!slots)
        return false;
    frontier->slots = slots;
    frontier->node_capacity = doubled(capacity);
    memset(slots, 0, frontier->node_capacity * SLOTS_PER_NODE * sizeof *slots);
    for (uint32_t number = 1; number < frontier->node_count; number++)
        *slot_of(frontier, nodes[number].key) = number;
    return true;
}

static bool make_room_in_heap(Frontier *frontier)
{
    if (frontier->heap_count < frontier->heap_capacity)
        return true;
    uint64_t *heap = grow(frontier, frontier->heap, frontier->heap_capacity, sizeof *heap);
    if (!heap)
        return false;
    frontier->heap = heap;
    frontier->heap_capacity = doubled(frontier->heap_capacity);
    return true;
}

/* Kept apart from search/heap, whose wider entries take 1.8 times as long to pop on XSokoban 1. */
static void heap_add(Frontier *frontier, uint64_t entry)
{
    uint64_t *heap = frontier->heap;
    size_t at = frontier->heap_count++;
    for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

static uint64_t heap_remove_least(Frontier *frontier)
{
    uint64_t *heap = frontier->heap;
    const uint64_t least = heap[0];
    const uint64_t last = heap[--frontier->heap_count];
    size_t at = 0;
    for (size_t child = 1; child < frontier->heap_count; child = 2 * at + 1) {
        child += heap[child + 1] < heap[child];
        if (last <= heap[child])
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return least;
}

void frontier_offer(Frontier *frontier, const PushNode *node, uint32_t priority)
{
    if (frontier->out_of_memory || !make_room_for_node(frontier) || !make_room_in_heap(frontier))
        return;
    uint32_t *slot = slot_of(frontier, node->key);
    if (*slot == 0)
        *slot = (uint32_t)frontier->node_count++;
    else if (frontier->nodes[*slot].cost <= node->cost)
        return;
    frontier->nodes[*slot] = *node;
    heap_add(frontier, (uint64_t)priority << 32 | *slot);
}

bool frontier_take(Frontier *frontier, uint32_t *number)
{
    while (frontier->heap_count > 0) {
        *number = (uint32_t)heap_remove_least(frontier);
        if (!frontier->nodes[*number].taken) {
            frontier->nodes[*number].taken = true;
            return true;
        }
    }
    return false;
}

bool frontier_keep_layout(Frontier *frontier, uint32_t number, const uint16_t *boxes, int count)
{
    if (frontier->layout_count + (size_t)count > frontier->layout_capacity) {
        uint16_t *layouts =
            grow(frontier, frontier->layouts, frontier->layout_capacity, sizeof *layouts);
        if (!layouts)
            return false;
        frontier->layouts = layouts;
        frontier->layout_capacity = doubled(frontier->layout_capacity);
    }
    frontier->nodes[number].layout = (uint32_t)frontier->layout_count;
    memcpy(frontier->layouts + frontier->layout_count, boxes, (size_t)count * sizeof *boxes);
    frontier->layout_count += (size_t)count;
    return true;
}
