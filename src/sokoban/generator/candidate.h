/* A level in the making: a room with the best start that it allows. */
#ifndef SOKOBAN_GENERATOR_CANDIDATE_H
#define SOKOBAN_GENERATOR_CANDIDATE_H

#include "sokoban/generator/retrograde.h"

typedef struct {
    Room room;
    Bitboard boxes;
    Bitboard reach;  /* where the player may start */
    int macro_moves; /* the fewest that solve it */
    int score;
    bool playable; /* a shortest solution moves every box, and few start on goals */
} Candidate;

/* The start of the highest score among those that need at most `most_macro_moves`. */
Candidate candidate_best(Retrograde *analysis, Room room, int most_macro_moves);
/* Walls off all floor that the shortest solutions, in macro moves and in pushes, can do without. */
void candidate_trim(Retrograde *analysis, Candidate *candidate);
/* Whether it can be solved with a box that starts on a goal left there, or is too big to tell. */
bool candidate_may_have_idle_box(Retrograde *analysis, const Candidate *candidate);
/* The fewest pushes that solve it, or -1 if there are too many positions to tell. The analysis is
 * left with the positions that are no further from the goals. */
int candidate_fewest_pushes(Retrograde *analysis, const Candidate *candidate);

#endif
