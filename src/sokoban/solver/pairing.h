/* The fewest pushes that would take each box to a target of its own if no box were in another's
 * way: an assignment problem, repaired by the Hungarian method as boxes move. */
#ifndef SOLVER_PAIRING_H
#define SOLVER_PAIRING_H

#include "sokoban/solver/course.h"
#include "sokoban/solver/meter.h"

typedef struct Pairing Pairing;

/* The targets are as many as the maze's boxes. In a level too large for a table of distances, each
 * box just counts the way to the course's nearest target. */
Pairing *pairing_new(const Course *course, const Word *targets, Meter *meter);
void pairing_free(Pairing *pairing);

/* Takes up a position and returns its cost. */
int pairing_update(Pairing *pairing, const Word *boxes);
/* Estimates of the cost once one box has moved. The first keeps every box to its target. */
int pairing_after_step(const Pairing *pairing, int from, int to);
/* The second lets the box trade targets with one other, and needs pairing_lift first. */
void pairing_lift(Pairing *pairing, int from);
int pairing_after_haul(const Pairing *pairing, int to);

#endif
