#include "sokoban/solver/search/novelty.h"

#include <glib.h>

enum { OFFERS_PER_SQUARE = 32, MOST_BITS = 14 };

Novelty novelty_new(const Board *board, Arena *arena)
{
    const int wanted = OFFERS_PER_SQUARE * set_count(board->floor, board->words);
    const int bits = MIN((int)g_bit_storage((gulong)wanted), MOST_BITS);
    return (Novelty){ARENA_NEW(arena, Offer, 1 << bits), 64 - bits};
}
