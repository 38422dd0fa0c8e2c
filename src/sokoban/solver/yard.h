/* Where one box can be taken while the others stay put.
 *
 * That depends on which sides of the box the player can walk between. No flood is needed to tell:
 * a box parts two of its sides exactly when it touches one clump of obstacles on both hands, a
 * clump being walls and boxes that touch, diagonally too. So the yard keeps track of clumps. */
#ifndef SOLVER_YARD_H
#define SOLVER_YARD_H

#include "sokoban/solver/maze.h"

typedef struct Yard Yard;

/* The lifted box on some square. Sides are masks. */
typedef struct {
    Square square;
    uint8_t side;           /* where the last push or pull leaves the player */
    uint8_t sides;          /* all that he can walk to from there */
    uint8_t regions_gained; /* over the board without this box */
    uint8_t loops_cut;      /* ways round a wall that it closes */
    int pushes;
    int previous; /* the stop one push earlier, or -1 at the start */
} Stop;

typedef struct {
    const Stop *stops; /* fewest pushes first; valid until the next trip */
    int count;
} Trips;

/* Without any box. */
Yard *yard_new(const Maze *maze);
void yard_free(Yard *yard);

void yard_arrange(Yard *yard, const Word *boxes);
/* Takes one box off the board, first putting back any that was lifted before. */
void yard_lift(Yard *yard, int box);
/* Ways round a wall that the boxes on the board close. */
int yard_loops_cut(const Yard *yard);

/* Trips of one more box, over `allowed` squares only: first name each start, then travel. A start
 * is a free square and the sides of it on which the player may be. */
void yard_start(Yard *yard, int square, unsigned sides);
Trips yard_travel(Yard *yard, bool pulls, const Word *allowed);
/* The squares that trips from any of `starts` pass, with the player on any side. */
void yard_range(Yard *yard, const Word *starts, bool pulls, Word *range);

/* The sides of a square that are in `reach`. */
static inline unsigned sides_within(const Maze *maze, int square, const Word *reach)
{
    unsigned sides = 0;
    for (int side = 0; side < SIDES; side++)
        sides |= (unsigned)set_has(reach, square + maze->step[side]) << side;
    return sides;
}

#endif
