/* A direction of search: pushing the boxes from the start to the goals, or pulling them back from
 * the goals to where they start. Either way, the squares that they must end on are the targets. */
#ifndef SOLVER_COURSE_H
#define SOLVER_COURSE_H

#include "sokoban/solver/maze.h"

typedef struct {
    const Maze *maze;
    bool pulls;
    const Word *start;
    const Word *targets;
    Word *live;        /* the squares from which a lone box can reach a target */
    Square *nearest;   /* by live square: the pushes to the nearest target */
    int travel[SIDES]; /* where a box goes when the player moves it from each side */
} Course;

/* One box taken any distance. The player ends on `side` of it. */
typedef struct {
    Square from;
    Square to;
    uint8_t side;
    bool sinks; /* the box then leaves the board; see unpack.h */
} Haul;

/* For each side, the boxes that the player can move one square from there. */
typedef struct {
    Word from_side[SIDES][MAX_WORDS];
    Word any[MAX_WORDS];
} Movable;

void course_init(Course *course, const Maze *maze, bool pulls);
void course_free(Course *course);

/* Leaves out moves onto squares that are not live. */
void course_find_movable(const Course *course, const Word *boxes, const Word *reach,
                         Movable *movable);

static inline Haul course_single_move(const Course *course, int box, int side)
{
    return (Haul){(Square)box, (Square)(box + course->travel[side]), (uint8_t)side, false};
}

/* Moves the box and returns the player's square. */
static inline int haul_play(const Maze *maze, Haul haul, Word *boxes)
{
    set_remove(boxes, haul.from);
    set_add(boxes, haul.to);
    return haul.to + maze->step[haul.side];
}

#endif
