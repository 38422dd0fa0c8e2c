/* Sets of squares on an 8 x 8 grid, one bit a square, row by row. */
#ifndef SOKOBAN_GENERATOR_BITBOARD_H
#define SOKOBAN_GENERATOR_BITBOARD_H

#include "puzzlegames/random.h"
#include "sokoban/rules/direction.h"

typedef uint64_t Bitboard;

enum { BITBOARD_SIDE = 8 };

/* Moved by one square, losing whatever leaves the grid. */
static inline Bitboard bitboard_moved(Bitboard squares, int direction)
{
    const Bitboard left_column = 0x0101010101010101U;
    switch (direction) {
    case LEFT:
        return (squares & ~left_column) >> 1;
    case UP:
        return squares >> BITBOARD_SIDE;
    case RIGHT:
        return squares << 1 & ~left_column;
    default:
        return squares << BITBOARD_SIDE;
    }
}

static inline Bitboard bitboard_beside(Bitboard squares)
{
    return bitboard_moved(squares, LEFT) | bitboard_moved(squares, UP) |
           bitboard_moved(squares, RIGHT) | bitboard_moved(squares, DOWN);
}

/* All of `open` that can be walked to from `start`. */
static inline Bitboard bitboard_flood(Bitboard start, Bitboard open)
{
    for (;;) {
        const Bitboard wider = start | (bitboard_beside(start) & open);
        if (wider == start)
            return start;
        start = wider;
    }
}

static inline Bitboard bitboard_first(Bitboard squares)
{
    return squares & (~squares + 1);
}

static inline int bitboard_count(Bitboard squares)
{
    return __builtin_popcountll(squares);
}

/* One of them, or none if there are none. */
static inline Bitboard bitboard_pick(Bitboard squares, Random *random)
{
    for (int skip = squares ? random_below(random, bitboard_count(squares)) : 0; skip > 0; skip--)
        squares &= squares - 1;
    return bitboard_first(squares);
}

#endif
