/* Who was ahead in a game, and where people went most wrong; see docs/checkers.md. */
#ifndef CHECKERS_REVIEW_MISTAKES_H
#define CHECKERS_REVIEW_MISTAKES_H

#include "checkers/review/transcript.h"

enum { MOST_MISTAKES = 5 };

typedef struct {
    int turn; /* its index */
    int loss; /* in steps; always several */
    CheckersPath better;
} Mistake;

typedef struct {
    int count;
    Mistake worst[MOST_MISTAKES]; /* the worst first */
} Mistakes;

/* Of the others who have not forfeited, the one nearest to home; or CHECKERS_NONE. */
int checkers_rival(const Checkers *position, int seat);
/* In steps, over that rival. */
int checkers_lead(const Checkers *position, int seat);
/* Among the moves of the humans, or of everyone if there is none. */
Mistakes mistakes_find(const Transcript *transcript, const Budget *budget);

#endif
