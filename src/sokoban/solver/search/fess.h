/* Feature-space search (Yaron Shoham and Jonathan Schaeffer, 2020).
 *
 * Positions with the same leading features share a cell, and the cells take turns, so no one
 * measure of progress can trap the search. Within a cell the lightest macro move goes first: one
 * that an advisor recommends weighs nothing, and any other weighs 1 more than its parent. */
#ifndef SOKOBAN_SOLVER_SEARCH_FESS_H
#define SOKOBAN_SOLVER_SEARCH_FESS_H

#include "sokoban/solver/search/movegen.h"

/* What the search is after. Each kind of heuristic starts with one of these. */
typedef struct Heuristic Heuristic;
struct Heuristic {
    /* Scores and votes on each candidate, and returns the score of the position itself. */
    Score (*rate)(Heuristic *heuristic, MoveGenerator *generator);
    int direction;
    bool has_sinks;
    bool has_advisors; /* without them nothing has weight, and the score alone decides */
    bool is_focused;   /* it tries novel moves near the last one first, and tires of dead ends */
    Score cell_mask;   /* the features that make up a cell */
    Score enough;      /* the search ends on a score below this */
};

typedef struct Fess Fess;

/* NULL if the heuristic is, or memory runs out. The seed breaks ties. */
Fess *fess_new(ThreadContext *context, Heuristic *heuristic, uint64_t seed, Arena *arena);
void fess_free(Fess *fess);
size_t fess_bytes(const Fess *fess);
/* Searches until the effort reaches `until`. Returns false if there is nothing more to find. */
bool fess_run(Fess *fess, Effort until);

const TranspositionTable *fess_table(const Fess *fess);
/* The position with the best score so far, or NO_NODE. */
NodeId fess_best(const Fess *fess);
/* Whether that position is among the last that were found. */
bool fess_is_gaining(const Fess *fess);

#endif
