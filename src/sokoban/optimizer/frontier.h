/* The positions that a search has found, and a queue of those that it has yet to look at. */
#ifndef SOKOBAN_OPTIMIZER_FRONTIER_H
#define SOKOBAN_OPTIMIZER_FRONTIER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The position just after a push. */
typedef struct {
    uint64_t key;
    uint32_t cost;
    uint32_t parent;
    uint32_t layout; /* where its boxes are in `layouts`, once they are kept */
    uint16_t player;
    uint16_t neighbourhood;
    uint8_t direction;
    bool taken;
} PushNode;

/* Start with all but `spare_memory` zero. The arrays are not GLib's, which abort when memory ends.
 */
typedef struct {
    size_t spare_memory; /* bytes */
    bool out_of_memory;  /* then something was dropped */

    PushNode *nodes;
    size_t node_count;
    size_t node_capacity;
    uint32_t *slots; /* a hash table of node numbers, twice as large as node_capacity */
    uint64_t *heap;  /* a priority above a node number */
    size_t heap_count;
    size_t heap_capacity;
    uint16_t *layouts;
    size_t layout_count;
    size_t layout_capacity;
} Frontier;

void frontier_free(Frontier *frontier);
/* Queues the node, unless its position is known at no greater cost. The first node offered is
 * number 0 and is not looked up, so that a search can end where it began. */
void frontier_offer(Frontier *frontier, const PushNode *node, uint32_t priority);
/* The waiting node of the lowest priority. */
bool frontier_take(Frontier *frontier, uint32_t *number);
bool frontier_keep_layout(Frontier *frontier, uint32_t number, const uint16_t *boxes, int count);

#endif
