/* Shortens a Sokoban solution. See docs/solver.md. */
#ifndef PUZZLEGAMES_SOKOBAN_OPTIMIZER_H
#define PUZZLEGAMES_SOKOBAN_OPTIMIZER_H

#include "puzzlegames/api.h"
#include "puzzlegames/budget.h"
#include "puzzlegames/error.h"
#include "puzzlegames/sokoban_level.h"

#include <stdbool.h>
#include <stddef.h>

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

PUZZLEGAMES_END_API

#endif
