#include "sokoban/solver/trail.h"

#include <string.h>

enum { FEWEST_SLOTS = 256 };

/* A slot holds a node's number plus one in the bits that index the table, and some more of its
 * hash in the rest, so that most mismatches are seen without fetching the layout. */
static uint32_t index_mask(const Trail *trail)
{
    return (uint32_t)(trail->slot_count - 1);
}

static uint32_t tag_of(const Trail *trail, uint64_t hash)
{
    return (uint32_t)(hash >> 32) & ~index_mask(trail);
}

Trail trail_new(Meter *meter, int words)
{
    return (Trail){.meter = meter, .words = words};
}

static void free_slots(Trail *trail)
{
    meter_release(trail->meter, trail->slots, trail->slot_count * sizeof *trail->slots);
    trail->slots = NULL;
    trail->slot_count = 0;
}

void trail_free(Trail *trail)
{
    pile_free(&trail->links, trail->meter);
    pile_free(&trail->layouts, trail->meter);
    free_slots(trail);
}

void trail_clear(Trail *trail)
{
    trail->links.count = 0;
    trail->layouts.count = 0;
    if (trail->slot_count == FEWEST_SLOTS)
        memset(trail->slots, 0, FEWEST_SLOTS * sizeof *trail->slots);
    else
        free_slots(trail);
}

size_t trail_bytes(const Trail *trail)
{
    return trail->links.bytes + trail->layouts.bytes + trail->slot_count * sizeof *trail->slots;
}

NodeId trail_find(const Trail *trail, const Word *layout, int player)
{
    if (!trail->slots)
        return NO_NODE;
    const uint64_t hash = set_hash(layout, trail->words, player);
    const uint32_t mask = index_mask(trail);
    const uint32_t tag = tag_of(trail, hash);
    for (uint32_t i = (uint32_t)hash & mask; trail->slots[i]; i = (i + 1) & mask) {
        const NodeId node = (trail->slots[i] & mask) - 1;
        if ((trail->slots[i] & ~mask) == tag && trail_link(trail, node)->player == player &&
            set_equal(trail_layout(trail, node), layout, trail->words))
            return node;
    }
    return NO_NODE;
}

static void index_node(Trail *trail, NodeId node)
{
    const uint64_t hash =
        set_hash(trail_layout(trail, node), trail->words, trail_link(trail, node)->player);
    uint32_t i = (uint32_t)hash & index_mask(trail);
    while (trail->slots[i])
        i = (i + 1) & index_mask(trail);
    trail->slots[i] = tag_of(trail, hash) | (node + 1);
}

/* Rebuilding a large table takes long enough to need the meter. */
static bool double_slots(Trail *trail)
{
    enum { EFFORT_PER_NODE = 15 };
    const size_t count = trail->slot_count ? 2 * trail->slot_count : FEWEST_SLOTS;
    uint32_t *slots =
        meter_allocate(trail->meter, count > UINT32_MAX ? SIZE_MAX : count * sizeof *slots);
    if (!slots)
        return false;
    free_slots(trail);
    trail->slots = slots;
    trail->slot_count = count;
    for (NodeId node = 0; node < trail->links.count; node++) {
        if (!meter_spend(trail->meter, EFFORT_PER_NODE))
            return false;
        index_node(trail, node);
    }
    return true;
}

NodeId trail_add(Trail *trail, const Word *layout, Link link)
{
    const NodeId node = (NodeId)trail->links.count;
    if (node >= trail->slot_count / 8 * 5 && !double_slots(trail))
        return NO_NODE;
    Word *stored = pile_add(&trail->layouts, trail->meter, 1, (size_t)trail->words * sizeof(Word));
    Link *stored_link = stored ? pile_add(&trail->links, trail->meter, 1, sizeof link) : NULL;
    if (!stored_link) {
        trail->layouts.count = trail->links.count;
        return NO_NODE;
    }
    set_copy(stored, layout, trail->words);
    *stored_link = link;
    index_node(trail, node);
    return node;
}
