/* Feature-space search (Yaron Shoham and Jonathan Schaeffer, 2020).
 *
 * Positions with the same leading features share a cell, and the cells take turns, so no one
 * measure of progress can trap the search. Within a cell the lightest haul goes first: one that an
 * advisor recommends weighs nothing, and any other weighs 1 more than its parent. */
#ifndef SOLVER_FESS_H
#define SOLVER_FESS_H

#include "sokoban/solver/outlook.h"

/* What the search is after. Each kind of guide starts with one of these. */
typedef struct Guide Guide;
struct Guide {
    /* Scores and votes on each choice, and returns the score of the position itself. */
    Score (*rate)(Guide *guide, Outlook *outlook);
    void (*destroy)(Guide *guide);
    int direction;
    bool has_sinks;
    bool has_advisors; /* without them nothing has weight, and the score alone decides */
    Score cell_mask;   /* the features that make up a cell */
    Score enough;      /* the search ends on a score below this */
};

typedef struct Fess Fess;

/* Takes the guide over. The seed breaks ties. */
Fess *fess_new(Workshop *workshop, Guide *guide, uint64_t seed);
void fess_free(Fess *fess);
size_t fess_bytes(const Fess *fess);
/* Searches until the meter shows `until`. Returns false if there is nothing more to find. */
bool fess_run(Fess *fess, Effort until);

const Trail *fess_trail(const Fess *fess);
/* The position with the best score so far, or NO_NODE. */
NodeId fess_best(const Fess *fess);

#endif
