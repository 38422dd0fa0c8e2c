/* The positions that a search has been to, each stored once, with the move that led to it. */
#ifndef SOLVER_TRAIL_H
#define SOLVER_TRAIL_H

#include "sokoban/solver/meter.h"
#include "sokoban/solver/squares.h"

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
    Meter *meter;
    int words; /* in a layout: the set of boxes, which a search may follow with a second set */
    Pile links;
    Pile layouts;
    uint32_t *slots;
    size_t slot_count;
} Trail;

Trail trail_new(Meter *meter, int words);
void trail_free(Trail *trail);
/* Forgets every node. */
void trail_clear(Trail *trail);
size_t trail_bytes(const Trail *trail);

/* NO_NODE if it is not there. */
NodeId trail_find(const Trail *trail, const Word *layout, int player);
/* For a position that is not there yet. NO_NODE if the meter is starved. */
NodeId trail_add(Trail *trail, const Word *layout, Link link);

/* Both are valid until the next node is added. */
static inline const Link *trail_link(const Trail *trail, NodeId node)
{
    return (const Link *)trail->links.items + node;
}

static inline const Word *trail_layout(const Trail *trail, NodeId node)
{
    return (const Word *)trail->layouts.items + (size_t)node * (size_t)trail->words;
}

#endif
