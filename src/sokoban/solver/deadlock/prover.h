/* Proves positions lost by searching a relaxed game, in which a box vanishes as soon as it can
 * move and no longer shuts the player out of anywhere. What is lost even so is really lost. */
#ifndef SOKOBAN_SOLVER_DEADLOCK_PROVER_H
#define SOKOBAN_SOLVER_DEADLOCK_PROVER_H

#include "sokoban/solver/board/search_direction.h"
#include "sokoban/solver/deadlock/patterns.h"

typedef struct Prover Prover;

/* It reads the patterns, and adds one for each proof. */
Prover *prover_new(const SearchDirection *direction, Patterns *patterns, Arena *arena);
void prover_free(Prover *prover);

/* False if no proof turns up within about `limit` positions. One that is asked for again and again
 * is given more. */
bool prover_refutes(Prover *prover, const Word *boxes, const Word *vacant, const Word *reach,
                    int limit);

#endif
