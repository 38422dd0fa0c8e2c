/* The thread context, in which the searches of one thread share deadlocks and meet each other. */
#ifndef SOKOBAN_SOLVER_SEARCH_CONTEXT_H
#define SOKOBAN_SOLVER_SEARCH_CONTEXT_H

#include "sokoban/solver/deadlock/deadlock.h"
#include "sokoban/solver/features/hotspots.h"
#include "sokoban/solver/search/allowance.h"

typedef struct SearchTree SearchTree;

enum { FORWARD, BACKWARD, SEARCH_DIRECTIONS };

/* One box pushed any distance, after which the player can walk to `player`. */
typedef struct {
    Square from;
    Square to;
    Square player;
} SolutionMove;

typedef struct {
    const Board *board;
    SearchLimits limits;
    const Allowance *allowance; /* or NULL; see thrift.h */
    Arena arena;
    Deadlocks deadlocks[SEARCH_DIRECTIONS];
    Hotspots hotspots; /* found when first asked for */
    SearchTree *trees; /* a list of those that can be met */
    bool solved;
    SolutionMove *solution;
    size_t solution_length;
} ThreadContext;

/* It must be freed even if this fails for want of memory. */
bool context_init(ThreadContext *context, const SearchDirection directions[SEARCH_DIRECTIONS],
                  SearchLimits limits);
void context_free(ThreadContext *context);
/* NULL if memory runs out. */
const Hotspots *context_hotspots(ThreadContext *context);

#endif
