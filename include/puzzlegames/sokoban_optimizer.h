/* Shortens a Sokoban solution. See docs/solver.md. */
#ifndef PUZZLEGAMES_SOKOBAN_OPTIMIZER_H
#define PUZZLEGAMES_SOKOBAN_OPTIMIZER_H

#include "puzzlegames/api.h"
#include "puzzlegames/budget.h"
#include "puzzlegames/error.h"
#include "puzzlegames/sokoban_level.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

PUZZLEGAMES_BEGIN_API

typedef struct {
    char *solution; /* plain LURD in standard spelling; the caller frees it */
    size_t moves;
    size_t pushes;
} OptimizedSolution;

/* Gives a solution with no more moves and no more pushes than `solution`, which is plain LURD.
 * It returns when nothing improves, or with the best so far when the budget is spent or cancelled.
 * It fails only if the level cannot be played or the steps do not solve it. */
bool sokoban_optimize(const Level *level, const char *solution, Budget *budget,
                      OptimizedSolution *optimized, Error *error);

typedef enum {
    MEASURE_BOTH,  /* a weighted sum, with neither count raised: as sokoban_optimize */
    MEASURE_MOVES, /* then pushes */
    MEASURE_PUSHES /* then moves */
} SokobanMeasure;

/* Any field may be left zero. */
typedef struct {
    SokobanMeasure by;
    /* Only the stretch between these numbers of moves is changed. It goes on to the next push if
     * `to` falls in a walk, and to the end if `to` is 0. */
    size_t from;
    size_t to;
    uint64_t seed; /* searches with different seeds take different paths */
    /* Called on the searching thread with the whole solution, whenever it may have got shorter. */
    void (*improved)(void *owner, const char *solution);
    void *owner;
} ShortenRequest;

typedef struct {
    char *solution; /* plain LURD in standard spelling; the caller frees it */
    size_t moves;
    size_t pushes;
    bool shortest;         /* proven: no solution of the level is shorter by the measure */
    bool stretch_shortest; /* the same for the stretch alone */
} ShortenedSolution;

/* Like sokoban_optimize, but by moves or by pushes it returns only with a proof, or when the budget
 * is spent or cancelled. */
bool sokoban_shorten(const Level *level, const char *solution, const ShortenRequest *request,
                     Budget *budget, ShortenedSolution *shortened, Error *error);

PUZZLEGAMES_END_API

#endif
