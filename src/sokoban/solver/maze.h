/* A level as the searches see it: only the squares that matter, numbered row by row, with a row of
 * wall above and below and one column of wall between the rows. */
#ifndef SOLVER_MAZE_H
#define SOLVER_MAZE_H

#include "sokoban/solver/squares.h"

/* The sides of a square, in the order of the letters l, u, r and d. */
enum { LEFT, UP, RIGHT, DOWN, SIDES, ALL_SIDES = (1 << SIDES) - 1 };

typedef struct {
    int words; /* in a set */
    int stride;
    int squares;
    int step[SIDES]; /* from a square to its neighbour on each side */
    int box_count;
    int player;
    Word *floor;
    Word *boxes;
    Word *goals;
} Maze;

/* The level must pass level_check. Returns false if it is plainly lost. */
bool maze_init(Maze *maze, const Level *level);
void maze_free(Maze *maze);

/* Grows `region`, which must lie within `open`, to all that it is joined to there. */
void maze_flood(const Maze *maze, const Word *open, Word *region);
/* Where the player can walk among the boxes. */
void maze_reach(const Maze *maze, const Word *boxes, int player, Word *reach);
/* Moves the lowest connected part of `rest` to `region`, or returns false if there is none. */
bool maze_take_region(const Maze *maze, Word *rest, Word *region);
/* How many regions the boxes shut the player out of. */
int maze_count_closed(const Maze *maze, const Word *boxes, const Word *reach);
/* The squares that have a member of `set` on one of their sides. */
void maze_beside(const Maze *maze, const Word *set, Word *beside);
/* By square: the steps over the empty floor to the nearest member of `set`. The caller frees it. */
Square *maze_steps_to(const Maze *maze, const Word *set);

static inline int opposite(int side)
{
    return side ^ 2;
}

#endif
