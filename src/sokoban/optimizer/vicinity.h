/* Vicinity search: a cheaper way through a segment that stays near the known way.
 *
 * It is a beam search with a layer for each push. Positions compete only with those that have as
 * many boxes displaced from the known way, so bold ones never crowd out those that can rejoin it.
 */
#ifndef SOKOBAN_OPTIMIZER_VICINITY_H
#define SOKOBAN_OPTIMIZER_VICINITY_H

#include "search/limits.h"
#include "sokoban/optimizer/segment.h"

/* Each search has its own mix of these, so that one finds what another passed over. */
typedef struct {
    StepCosts costs;
    int width;     /* positions in each class of a layer; 0 only shortens walks and skips pushes */
    int classes;   /* the last takes any number of displaced boxes */
    int greed;     /* percent: what a push nearer the targets is worth, of its mean cost */
    int trust;     /* percent: how far the known way's remaining cost is believed */
    int noise;     /* percent of a push's mean cost, at random on each square */
    int off_route; /* percent: what a push that the known way never makes is charged */
    int crowd;     /* percent of a class that may have a box displaced to one square */
    uint64_t seed;
} Beam;

enum { BEAM_MOST_CLASSES = 6 };

/* Adds the steps of the cheapest way that it finds, if that costs no more than the known one. */
void vicinity_search(const Segment *segment, const Beam *beam, SearchLimits *limits, Text *steps);

#endif
