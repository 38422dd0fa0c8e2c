/* A position is named by the exclusive or of these keys (Zobrist hashing). */
#ifndef SOKOBAN_OPTIMIZER_ZOBRIST_H
#define SOKOBAN_OPTIMIZER_ZOBRIST_H

#include "puzzlegames/random.h"

static inline uint64_t key_of_box(int square)
{
    Random random = random_from_seed((uint64_t)square);
    return random_next(&random);
}

static inline uint64_t key_of_player(int square)
{
    return key_of_box(-1 - square);
}

#endif
