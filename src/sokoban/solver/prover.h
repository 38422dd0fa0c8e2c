/* Proves positions lost by searching an easier game, in which a box vanishes as soon as it can
 * move and no longer shuts the player out of anywhere. What is lost even so is really lost. */
#ifndef SOLVER_PROVER_H
#define SOLVER_PROVER_H

#include "sokoban/solver/course.h"
#include "sokoban/solver/patterns.h"

typedef struct Prover Prover;

/* It reads the patterns, and adds one for each proof. */
Prover *prover_new(const Course *course, Patterns *patterns, Meter *meter);
void prover_free(Prover *prover);

/* False if no proof turns up within about `limit` positions. One that is asked for again and again
 * is given more. */
bool prover_refutes(Prover *prover, const Word *boxes, const Word *vacant, const Word *reach,
                    int limit);

#endif
