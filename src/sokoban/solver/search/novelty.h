/* Novelty: a macro move is stale if it has been on offer elsewhere with as good a score.
 *
 * Moves in different parts of a level can be made in any order and any mix. Putting stale ones last
 * makes a search try each of them once, with whatever it makes possible, instead of every mix. */
#ifndef SOKOBAN_SOLVER_SEARCH_NOVELTY_H
#define SOKOBAN_SOLVER_SEARCH_NOVELTY_H

#include "sokoban/solver/search/movegen.h"

/* The best offer of one macro move. */
typedef struct {
    Score score;
    NodeId node;
    uint32_t tag;
} Offer;

typedef struct {
    Offer *offers; /* by hash; the newer one wins a place */
    int shift;
} Novelty;

Novelty novelty_new(const Board *board, Arena *arena);

/* Notes that `node` offers the candidate, and says whether that is stale. */
static inline bool novelty_is_stale(const Novelty *novelty, const Candidate *candidate, NodeId node)
{
    const uint64_t hash = macro_move_name(candidate->move) * 0x9e3779b97f4a7c15;
    Offer *offer = &novelty->offers[hash >> novelty->shift];
    if (offer->tag != (uint32_t)(hash >> 16) || candidate->score < offer->score)
        *offer = (Offer){candidate->score, node, (uint32_t)(hash >> 16)};
    return offer->node != node;
}

#endif
