/* The proof of the cheapest way: bidirectional A* search of the whole problem. It compares whole
 * positions, never just their hashes, and its bounds never overestimate. */
#ifndef SOKOBAN_OPTIMIZER_PROOF_H
#define SOKOBAN_OPTIMIZER_PROOF_H

#include "search/limits.h"
#include "sokoban/optimizer/problem.h"

typedef struct Proof Proof;

/* The floor must be numbered by rows of `width`. It keeps within `memory` bytes. NULL if even its
 * tables would not. */
Proof *proof_new(const Problem *problem, int width, StepCosts costs, size_t memory,
                 SearchLimits *limits);
void proof_free(Proof *proof);

/* Searches for a way that costs less than `known`, for that much more effort. It stops at one, and
 * adds its steps. Returns false if memory has ended the search for good. */
bool proof_run(Proof *proof, Cost known, Effort effort, Text *steps);
/* No way costs less than this. */
Cost proof_bound(const Proof *proof);

#endif
