/* A binary heap of numbered items: lowest key first, then lowest number. */
#ifndef SOLVER_RANKING_H
#define SOLVER_RANKING_H

#include "sokoban/solver/meter.h"

typedef struct {
    uint64_t key;
    uint32_t item;
} Ranked;

void ranked_push(Pile *heap, Meter *meter, Ranked entry);
/* The heap must not be empty. */
Ranked ranked_pop(Pile *heap);

#endif
