/* Deadlocks that have been proved, kept so as to know them again in any position. */
#ifndef SOKOBAN_SOLVER_DEADLOCK_PATTERNS_H
#define SOKOBAN_SOLVER_DEADLOCK_PATTERNS_H

#include "search/limits.h"
#include "sokoban/solver/board/board.h"

#include <pthread.h>

/* A position is lost if it has all these boxes, the player in the region, and no box on any of the
 * vacant targets. */
typedef struct {
    const Word *boxes;
    const Word *region;
    const Word *vacant;
} Pattern;

/* The patterns of one direction that threads have passed on. It only grows, until it is full. */
typedef struct {
    pthread_mutex_t lock;
    Word *sets;
    size_t count;
    size_t room;
} PatternLog;

typedef struct {
    const Board *board;
    SearchLimits *limits;
    BoundedArray sets;      /* three for each pattern */
    BoundedArray *by_box;   /* by square: the patterns with a box there */
    BoundedArray *by_first; /* by square: the patterns with their lowest box there */
    PatternLog *log;        /* NULL for a thread that works alone */
    bool reads_log;
    size_t words_written; /* of `sets` */
    size_t words_read;    /* of the log */
} Patterns;

Patterns patterns_new(const Board *board, Arena *arena);
void patterns_free(Patterns *patterns);
void patterns_add(Patterns *patterns, Pattern pattern);
/* Writes the new patterns to the log, and takes up those of other threads if it reads it. */
void patterns_exchange(Patterns *patterns);

/* In both, `vacant` is the targets known to be without a box, and the first looks only at patterns
 * that include the box on `moved`. */
bool patterns_match_move(const Patterns *patterns, const Word *boxes, const Word *vacant,
                         int player, int moved);
bool patterns_match(const Patterns *patterns, const Word *boxes, const Word *vacant, int player);

#endif
