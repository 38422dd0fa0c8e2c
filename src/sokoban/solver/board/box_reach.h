/* Box reachability: where one box can be taken while the others stay put.
 *
 * That depends on which sides of the box the player can walk between. No flood is needed to tell:
 * a box parts two of its sides exactly when it touches one cluster of obstacles on both hands, a
 * cluster being walls and boxes that touch, diagonally too. So clusters are tracked.
 * Kept apart from rules/box_routes, which cannot pull and takes 4 times as long on XSokoban. */
#ifndef SOKOBAN_SOLVER_BOARD_BOX_REACH_H
#define SOKOBAN_SOLVER_BOARD_BOX_REACH_H

#include "sokoban/solver/board/board.h"

typedef struct BoxReach BoxReach;

typedef struct {
    int regions;   /* into which the boxes divide the floor */
    int loops_cut; /* ways round a wall that they close */
} Connectivity;

/* The lifted box on some square. Sides are masks. */
typedef struct {
    Square square;
    uint8_t side;           /* where the last push or pull leaves the player */
    uint8_t sides;          /* all that he can walk to from there */
    uint8_t regions_gained; /* over the board without this box */
    uint8_t loops_cut;      /* ways round a wall that it closes */
    int pushes;
    int previous; /* the state one push earlier, or -1 at the start */
} BoxState;

typedef struct {
    const BoxState *states; /* fewest pushes first; valid until the next exploration */
    int count;
} BoxPaths;

/* Without any box. */
BoxReach *box_reach_new(const Board *board, Arena *arena);

void box_reach_arrange(BoxReach *box_reach, const Word *boxes);
/* Takes one box off the board, first putting back any that was lifted before. */
void box_reach_lift(BoxReach *box_reach, int box);
/* Of the boxes as arranged. */
Connectivity box_reach_connectivity(const BoxReach *box_reach);

/* Paths of one more box, over `allowed` squares only: first name each start, then explore. A start
 * is a free square and the sides of it on which the player may be. */
void box_reach_start(BoxReach *box_reach, int square, unsigned sides);
BoxPaths box_reach_explore(BoxReach *box_reach, bool pulls, const Word *allowed);
/* From now on an exploration goes on from only its first `states`. */
void box_reach_limit(BoxReach *box_reach, int states);
/* The squares that paths from any of `starts` pass, with the player on any side. */
void box_reach_range(BoxReach *box_reach, const Word *starts, bool pulls, Word *range);

/* The squares between which and `square` a box can go both ways: a strongly connected component. */
void box_reach_component(BoxReach *box_reach, int square, Word *component);

/* The sides of a square that are in `reach`. */
static inline unsigned sides_within(const Board *board, int square, const Word *reach)
{
    unsigned sides = 0;
    for (int side = 0; side < SIDES; side++)
        sides |= (unsigned)set_has(reach, square + board->step[side]) << side;
    return sides;
}

#endif
