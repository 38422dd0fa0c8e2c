/* Sets of squares on an 8 x 8 grid, one bit a square, row by row. */
#ifndef SOKOBAN_GENERATOR_SQUARES_H
#define SOKOBAN_GENERATOR_SQUARES_H

#include "puzzlegames/random.h"

typedef uint64_t Squares;

enum { SQUARES_SIDE = 8, SQUARES_DIRECTIONS = 4 };

/* Moved one square left, up, right or down, losing whatever leaves the grid. */
static inline Squares squares_moved(Squares squares, int direction)
{
    const Squares left_column = 0x0101010101010101U;
    switch (direction) {
    case 0:
        return (squares & ~left_column) >> 1;
    case 1:
        return squares >> SQUARES_SIDE;
    case 2:
        return squares << 1 & ~left_column;
    default:
        return squares << SQUARES_SIDE;
    }
}

static inline Squares squares_beside(Squares squares)
{
    return squares_moved(squares, 0) | squares_moved(squares, 1) | squares_moved(squares, 2) |
           squares_moved(squares, 3);
}

/* All of `open` that can be walked to from `start`. */
static inline Squares squares_flood(Squares start, Squares open)
{
    for (;;) {
        const Squares wider = start | (squares_beside(start) & open);
        if (wider == start)
            return start;
        start = wider;
    }
}

static inline Squares squares_first(Squares squares)
{
    return squares & (~squares + 1);
}

static inline int squares_count(Squares squares)
{
    return __builtin_popcountll(squares);
}

/* One of them, or none if there are none. */
static inline Squares squares_pick(Squares squares, Random *random)
{
    for (int skip = squares ? random_below(random, squares_count(squares)) : 0; skip > 0; skip--)
        squares &= squares - 1;
    return squares_first(squares);
}

#endif
