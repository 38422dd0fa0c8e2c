/* SplitMix64 (Steele, Lea and Flood, 2014): one seed gives the same numbers on every platform. */
#ifndef PUZZLEGAMES_RANDOM_H
#define PUZZLEGAMES_RANDOM_H

#include "puzzlegames/api.h"

#include <stdint.h>

PUZZLEGAMES_BEGIN_API

typedef struct {
    uint64_t state;
} Random;

Random random_from_seed(uint64_t seed);
/* A seed that differs from call to call. */
uint64_t random_fresh_seed(void);
uint64_t random_next(Random *random);
/* Uniform over 0 to bound - 1; `bound` must be positive. */
int random_below(Random *random, int bound);
/* Puts the bytes in a uniformly random order. */
void random_shuffle(Random *random, uint8_t *items, int count);

PUZZLEGAMES_END_API

#endif
