/* Shifting whole sets by one square, for the few loops in which most of the time goes. */
#ifndef SOKOBAN_SOLVER_BOARD_BITBOARD_SHIFT_H
#define SOKOBAN_SOLVER_BOARD_BITBOARD_SHIFT_H

#include "sokoban/solver/board/board.h"

#include <glib.h>

typedef struct {
    int words;
    int stride;
} Shape;

#define INLINE static inline __attribute__((always_inline))

/* With a sanitizer's checks in each, the copies below would take far too long to compile. */
#if defined(__SANITIZE_ADDRESS__) || g_macro__has_feature(address_sanitizer)
#define FOR_EACH_WORD_OF(i, shape) for (int(i) = 0; (i) < (shape).words; (i)++)
#define WITH_SHAPE(board, function, ...) \
    function((Shape){(board)->words, (board)->stride}, __VA_ARGS__)
#else
#define FOR_EACH_WORD_OF(i, shape) \
    _Pragma("GCC unroll 12") for (int(i) = 0; (i) < (shape).words; (i)++)

/* Calls an INLINE function with the board's Shape first. Each of the usual sizes gets a copy in
 * which the word count is a constant, so that loops unroll and sets stay in registers. The mask
 * tells the compiler that a shift by one row stays within the next word. */
#define WITH_SHAPE(board, function, ...)                                     \
    do {                                                                     \
        const int narrow = (board)->stride & (WORD_BITS - 1);                \
        switch (narrow == (board)->stride ? (board)->words : 0) {            \
            SHAPE_CASE(1, function, __VA_ARGS__);                            \
            SHAPE_CASE(2, function, __VA_ARGS__);                            \
            SHAPE_CASE(3, function, __VA_ARGS__);                            \
            SHAPE_CASE(4, function, __VA_ARGS__);                            \
            SHAPE_CASE(5, function, __VA_ARGS__);                            \
            SHAPE_CASE(6, function, __VA_ARGS__);                            \
            SHAPE_CASE(7, function, __VA_ARGS__);                            \
            SHAPE_CASE(8, function, __VA_ARGS__);                            \
            SHAPE_CASE(9, function, __VA_ARGS__);                            \
            SHAPE_CASE(10, function, __VA_ARGS__);                           \
            SHAPE_CASE(11, function, __VA_ARGS__);                           \
            SHAPE_CASE(12, function, __VA_ARGS__);                           \
        case 0:                                                              \
            function((Shape){(board)->words, (board)->stride}, __VA_ARGS__); \
            break;                                                           \
        default:                                                             \
            function((Shape){(board)->words, narrow}, __VA_ARGS__);          \
        }                                                                    \
    } while (0)
#define SHAPE_CASE(words, function, ...)               \
    case words:                                        \
        function((Shape){words, narrow}, __VA_ARGS__); \
        break
#endif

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

#endif
