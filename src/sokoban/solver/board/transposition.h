/* The transposition table: each position that a search has been to, with the move that led there.
 */
#ifndef SOKOBAN_SOLVER_BOARD_TRANSPOSITION_H
#define SOKOBAN_SOLVER_BOARD_TRANSPOSITION_H

#include "search/limits.h"
#include "sokoban/solver/board/bitboard.h"

/* Nodes are numbered from 0 as they are added. */
typedef uint32_t NodeId;
#define NO_NODE UINT32_MAX

typedef struct {
    NodeId parent;
    Square from; /* the box that moved */
    Square to;
    Square player; /* the lowest square of his region */
} Link;

typedef struct {
    SearchLimits *limits;
    int words; /* in a layout: the set of boxes, which a search may follow with a second set */
    BoundedArray links;
    BoundedArray layouts;
    uint32_t *slots;
    size_t slot_count;
} TranspositionTable;

TranspositionTable transposition_new(SearchLimits *limits, int words);
void transposition_free(TranspositionTable *table);
/* Forgets every node. */
void transposition_clear(TranspositionTable *table);
size_t transposition_bytes(const TranspositionTable *table);

/* NO_NODE if it is not there. */
NodeId transposition_find(const TranspositionTable *table, const Word *layout, int player);
/* For a position that is not there yet. NO_NODE if memory has run out. */
NodeId transposition_add(TranspositionTable *table, const Word *layout, Link link);

/* Both are valid until the next node is added. */
static inline const Link *transposition_link(const TranspositionTable *table, NodeId node)
{
    return (const Link *)table->links.items + node;
}

static inline const Word *transposition_layout(const TranspositionTable *table, NodeId node)
{
    return (const Word *)table->layouts.items + (size_t)node * (size_t)table->words;
}

#endif
