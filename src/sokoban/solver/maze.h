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
} Shape;

typedef struct {
    int words;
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

/* WITH_SHAPE calls an INLINE function with a Shape first. The common sizes each get a copy in
 * which the word count is a constant, so that loops unroll and sets stay in registers. The other
 * sizes go to `large`, which may be the same function. */
enum { SMALL_WORDS = 8 };
#define INLINE static inline __attribute__((always_inline))
#define FOR_EACH_WORD_OF(i, shape) \
    _Pragma("GCC unroll 8") for (int i = 0; (i) < (shape).words; (i)++)
#define SHAPE_CASE(words, maze, function, ...)                                   \
    case words:                                                                  \
        function((Shape){words, (maze)->stride & (WORD_BITS - 1)}, __VA_ARGS__); \
        break
#define WITH_SHAPE(maze, small, large, ...)                         \
    switch ((maze)->stride < WORD_BITS ? (maze)->words : 0) {       \
        SHAPE_CASE(1, maze, small, __VA_ARGS__);                    \
        SHAPE_CASE(2, maze, small, __VA_ARGS__);                    \
        SHAPE_CASE(3, maze, small, __VA_ARGS__);                    \
        SHAPE_CASE(4, maze, small, __VA_ARGS__);                    \
        SHAPE_CASE(5, maze, small, __VA_ARGS__);                    \
        SHAPE_CASE(6, maze, small, __VA_ARGS__);                    \
        SHAPE_CASE(7, maze, small, __VA_ARGS__);                    \
        SHAPE_CASE(8, maze, small, __VA_ARGS__);                    \
    default:                                                        \
        large((Shape){(maze)->words, (maze)->stride}, __VA_ARGS__); \
    }

INLINE Word word_or_none(Shape shape, const Word *set, int i)
{
    return i >= 0 && i < shape.words ? set[i] : 0;
}

/* Word `i` of the set of squares whose neighbour on `side` is in `set`. */
INLINE Word having_on_side(Shape shape, const Word *set, int i, int side)
{
    const unsigned distance = side == UP || side == DOWN ? (unsigned)shape.stride : 1;
    const int words = (int)(distance / WORD_BITS);
    const unsigned bits = distance % WORD_BITS; /* never 0: the stride is chosen so */
    const unsigned rest = -bits % WORD_BITS;
    if (side == LEFT || side == UP)
        return word_or_none(shape, set, i - words) << bits |
               word_or_none(shape, set, i - words - 1) >> rest;
    return word_or_none(shape, set, i + words) >> bits | word_or_none(shape, set, i + words + 1)
                                                             << rest;
}

INLINE Word having_beside(Shape shape, const Word *set, int i)
{
    return having_on_side(shape, set, i, LEFT) | having_on_side(shape, set, i, UP) |
           having_on_side(shape, set, i, RIGHT) | having_on_side(shape, set, i, DOWN);
}

static inline int opposite(int side)
{
    return side ^ 2;
}

#endif
