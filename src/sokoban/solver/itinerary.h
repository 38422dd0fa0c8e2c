/* A solution as a list of legs, each a walk to one box and the pushes that take it somewhere. */
#ifndef SOKOBAN_SOLVER_ITINERARY_H
#define SOKOBAN_SOLVER_ITINERARY_H

#include "puzzlegames/text.h"
#include "sokoban/rules/walks.h"
#include "sokoban/solver/board/box_reach.h"
#include "sokoban/solver/search/context.h"

typedef struct {
    Square from;
    Square to;
    uint8_t sides; /* of `to`: the player must be able to get to one of them afterwards */
    Square start;  /* where he stands before and after; `start` is 0 until it has been routed */
    Square end;
    size_t first_step; /* in the itinerary's `steps` */
    int length;
    int pushes;
} Leg;

typedef struct {
    const Board *board;
    Leg *legs;
    int count;
    Text steps;    /* of every route that a leg has had, in no order */
    Effort effort; /* spent on routes */
    BoxReach *box_reach;
    Walks walks;
    int *path;
} Itinerary;

/* The direction of a letter that is known to be a step. */
static inline int step_side(char letter)
{
    const int lower = letter | ('a' - 'A');
    return (lower == 'u') * UP + (lower == 'r') * RIGHT + (lower == 'd') * DOWN;
}

/* Joins the moves that one box makes in a row. False, with nothing to free, if memory runs out. */
bool itinerary_init(Itinerary *itinerary, const Board *board, const SolutionMove *moves,
                    size_t count, Arena *arena);
void itinerary_free(Itinerary *itinerary);

/* Plays the leg on `boxes`: by the route that it has if that is still open, or else by the fewest
 * pushes and the shortest walks between them. Returns false if it cannot be played. */
bool itinerary_play(Itinerary *itinerary, Leg *leg, Word *boxes, int player);

#endif
