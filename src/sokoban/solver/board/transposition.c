#include "sokoban/solver/board/transposition.h"

#include <string.h>

enum { FEWEST_SLOTS = 256 };

/* A slot holds a node's number plus one in the bits that index the table, and some more of its
 * hash in the rest, so that most mismatches are seen without fetching the layout. */
static uint32_t index_mask(const TranspositionTable *table)
{
    return (uint32_t)(table->slot_count - 1);
}

static uint32_t tag_of(const TranspositionTable *table, uint64_t hash)
{
    return (uint32_t)(hash >> 32) & ~index_mask(table);
}

TranspositionTable transposition_new(SearchLimits *limits, int words)
{
    return (TranspositionTable){.limits = limits, .words = words};
}

static void free_slots(TranspositionTable *table)
{
    limits_release(table->limits, table->slots, table->slot_count * sizeof *table->slots);
    table->slots = NULL;
    table->slot_count = 0;
}

void transposition_free(TranspositionTable *table)
{
    bounded_array_free(&table->links, table->limits);
    bounded_array_free(&table->layouts, table->limits);
    free_slots(table);
}

void transposition_clear(TranspositionTable *table)
{
    table->links.count = 0;
    table->layouts.count = 0;
    if (table->slot_count == FEWEST_SLOTS)
        memset(table->slots, 0, FEWEST_SLOTS * sizeof *table->slots);
    else
        free_slots(table);
}

size_t transposition_bytes(const TranspositionTable *table)
{
    return table->links.bytes + table->layouts.bytes + table->slot_count * sizeof *table->slots;
}

NodeId transposition_find(const TranspositionTable *table, const Word *layout, int player)
{
    if (!table->slots)
        return NO_NODE;
    const uint64_t hash = set_hash(layout, table->words, player);
    const uint32_t mask = index_mask(table);
    const uint32_t tag = tag_of(table, hash);
    for (uint32_t i = (uint32_t)hash & mask; table->slots[i]; i = (i + 1) & mask) {
        const NodeId node = (table->slots[i] & mask) - 1;
        if ((table->slots[i] & ~mask) == tag && transposition_link(table, node)->player == player &&
            set_equal(transposition_layout(table, node), layout, table->words))
            return node;
    }
    return NO_NODE;
}

static void index_node(TranspositionTable *table, NodeId node)
{
    const uint64_t hash = set_hash(transposition_layout(table, node), table->words,
                                   transposition_link(table, node)->player);
    uint32_t i = (uint32_t)hash & index_mask(table);
    while (table->slots[i])
        i = (i + 1) & index_mask(table);
    table->slots[i] = tag_of(table, hash) | (node + 1);
}

/* Rebuilding a large table takes long enough to count as effort. */
static bool double_slots(TranspositionTable *table)
{
    enum { EFFORT_PER_NODE = 15 };
    const size_t count = table->slot_count ? 2 * table->slot_count : FEWEST_SLOTS;
    uint32_t *slots =
        limits_allocate(table->limits, count > UINT32_MAX ? SIZE_MAX : count * sizeof *slots);
    if (!slots)
        return false;
    free_slots(table);
    table->slots = slots;
    table->slot_count = count;
    for (NodeId node = 0; node < table->links.count; node++) {
        if (!limits_spend(table->limits, EFFORT_PER_NODE))
            return false;
        index_node(table, node);
    }
    return true;
}

NodeId transposition_add(TranspositionTable *table, const Word *layout, Link link)
{
    const NodeId node = (NodeId)table->links.count;
    if (node >= table->slot_count / 8 * 5 && !double_slots(table))
        return NO_NODE;
    Word *stored =
        bounded_array_add(&table->layouts, table->limits, 1, (size_t)table->words * sizeof(Word));
    Link *stored_link =
        stored ? bounded_array_add(&table->links, table->limits, 1, sizeof link) : NULL;
    if (!stored_link) {
        table->layouts.count = table->links.count;
        return NO_NODE;
    }
    set_copy(stored, layout, table->words);
    *stored_link = link;
    index_node(table, node);
    return node;
}
