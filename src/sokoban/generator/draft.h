/* A level in the making: a warehouse with the best start that it allows. */
#ifndef SOKOBAN_GENERATOR_DRAFT_H
#define SOKOBAN_GENERATOR_DRAFT_H

#include "sokoban/generator/survey.h"

typedef struct {
    Warehouse warehouse;
    Squares boxes;
    Squares reach; /* where the player may start */
    int hauls;     /* the fewest that solve it */
    int merit;
    bool playable; /* a shortest solution moves every box, and few start on goals */
} Draft;

/* The start of the greatest merit among those that need at most `most_hauls`. */
Draft draft_best(Survey *survey, Warehouse warehouse, int most_hauls);
/* Walls off all floor that the shortest solutions, in hauls and in pushes, can do without. */
void draft_trim(Survey *survey, Draft *draft);
/* Whether it can be solved with a box that starts on a goal left there, or is too big to tell. */
bool draft_may_have_idle_box(Survey *survey, const Draft *draft);
/* The fewest pushes that solve it, or -1 if there are too many positions to tell. The survey is
 * left with the positions that are no further from the goals. */
int draft_fewest_pushes(Survey *survey, const Draft *draft);

#endif
