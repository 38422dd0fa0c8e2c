/* Finds a solution to a Sokoban position, or proves that there is none. See docs/solver.md. */
#ifndef PUZZLEGAMES_SOKOBAN_SOLVER_H
#define PUZZLEGAMES_SOKOBAN_SOLVER_H

#include "puzzlegames/api.h"
#include "puzzlegames/budget.h"
#include "puzzlegames/error.h"
#include "puzzlegames/sokoban_level.h"

#include <stddef.h>

PUZZLEGAMES_BEGIN_API

enum { SOLVER_MOST_JOBS = 64 };

typedef enum {
    SOLVER_SOLVED,
    SOLVER_UNSOLVABLE, /* proven */
    SOLVER_TIMEOUT,    /* or cancelled */
    SOLVER_MEMORY,
    SOLVER_INVALID, /* the level fails level_check */
    SOLVER_FAILED   /* a fault in the solver, which `reason` names */
} SolverStatus;

typedef struct {
    SolverStatus status;
    char *solution; /* plain LURD, seldom the shortest; NULL unless solved. The caller frees it. */
    size_t moves;
    size_t pushes;
    Error reason; /* unless solved */
} SolverAnswer;

/* `level` may be any position of a game. A solution has at least one push, even if every box
 * starts on a goal. The search uses up to `jobs` threads; with one, its answer is repeatable. They
 * are its own, so 128 KiB of the caller's stack is enough. */
SolverAnswer sokoban_solve(const Level *level, Budget *budget, int jobs);

/* "solved", "unsolvable", "timeout", "memory", "invalid" or "failed". */
const char *solver_status_name(SolverStatus status);

PUZZLEGAMES_END_API

#endif
