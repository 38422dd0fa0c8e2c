/* Sets of squares as bitboards: square q is bit q % 64 of word q / 64.
 *
 * A set on the stack is declared with MAX_WORDS words, of which only the board's are ever touched.
 */
#ifndef SOKOBAN_SOLVER_BOARD_BITBOARD_H
#define SOKOBAN_SOLVER_BOARD_BITBOARD_H

#include "puzzlegames/sokoban_level.h"

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Word;
typedef uint16_t Square;

enum { WORD_BITS = 64, MAX_WORDS = LEVEL_MAX_SIDE * LEVEL_MAX_SIDE / WORD_BITS + 1 };

/* Runs the next statement with `square` as each member in rising order. */
#define FOR_EACH_SQUARE(square, set, words)                    \
    for (int(square) = set_next(set, words, 0); (square) >= 0; \
         (square) = set_next(set, words, (square) + 1))

static inline bool set_has(const Word *set, int square)
{
    return set[(unsigned)square / WORD_BITS] >> ((unsigned)square % WORD_BITS) & 1;
}

static inline void set_add(Word *set, int square)
{
    set[(unsigned)square / WORD_BITS] |= (Word)1 << ((unsigned)square % WORD_BITS);
}

static inline void set_remove(Word *set, int square)
{
    set[(unsigned)square / WORD_BITS] &= ~((Word)1 << ((unsigned)square % WORD_BITS));
}

/* The lowest member from `from` on, or -1. */
static inline int set_next(const Word *set, int words, int from)
{
    Word wanted = ~(Word)0 << ((unsigned)from % WORD_BITS);
    for (int i = (int)((unsigned)from / WORD_BITS); i < words; i++, wanted = ~(Word)0)
        if (set[i] & wanted)
            return i * WORD_BITS + __builtin_ctzll(set[i] & wanted);
    return -1;
}

static inline int set_first(const Word *set, int words)
{
    return set_next(set, words, 0);
}

/* Written out, since without a processor flag the builtin is a library call. */
static inline int word_count(Word word)
{
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    return (int)(((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

static inline int set_count(const Word *set, int words)
{
    int count = 0;
    for (int i = 0; i < words; i++)
        count += word_count(set[i]);
    return count;
}

static inline int set_count_common(const Word *a, const Word *b, int words)
{
    int count = 0;
    for (int i = 0; i < words; i++)
        count += word_count(a[i] & b[i]);
    return count;
}

/* Saying that there is always a first word lets compilers see that a set has been filled. */
#define FOR_EACH_WORD(i, words) for (int(i) = 0; (i) == 0 || (i) < (words); (i)++)

static inline void set_clear(Word *set, int words)
{
    FOR_EACH_WORD (i, words)
        set[i] = 0;
}

static inline void set_copy(Word *set, const Word *other, int words)
{
    FOR_EACH_WORD (i, words)
        set[i] = other[i];
}

static inline void set_union(Word *set, const Word *a, const Word *b, int words)
{
    FOR_EACH_WORD (i, words)
        set[i] = a[i] | b[i];
}

static inline void set_common(Word *set, const Word *a, const Word *b, int words)
{
    FOR_EACH_WORD (i, words)
        set[i] = a[i] & b[i];
}

static inline void set_minus(Word *set, const Word *a, const Word *b, int words)
{
    FOR_EACH_WORD (i, words)
        set[i] = a[i] & ~b[i];
}

static inline bool set_meets(const Word *a, const Word *b, int words)
{
    Word common = 0;
    FOR_EACH_WORD (i, words)
        common |= a[i] & b[i];
    return common != 0;
}

static inline bool set_is_empty(const Word *set, int words)
{
    return !set_meets(set, set, words);
}

static inline bool set_within(const Word *part, const Word *whole, int words)
{
    Word outside = 0;
    FOR_EACH_WORD (i, words)
        outside |= part[i] & ~whole[i];
    return outside == 0;
}

static inline bool set_equal(const Word *a, const Word *b, int words)
{
    Word differing = 0;
    FOR_EACH_WORD (i, words)
        differing |= a[i] ^ b[i];
    return differing == 0;
}

static inline uint64_t set_hash(const Word *set, int words, int salt)
{
    uint64_t hash = (uint64_t)salt * 0xd6e8feb86659fd93;
    FOR_EACH_WORD (i, words) {
        hash = (hash ^ set[i]) * 0x9e3779b97f4a7c15;
        hash ^= hash >> 29;
    }
    hash *= 0xbf58476d1ce4e5b9;
    return hash ^ hash >> 32;
}

#endif
