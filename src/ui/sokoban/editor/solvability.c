#include "ui/sokoban/editor/solvability.h"

#include "base/memory.h"
#include "base/translate.h"
#include "puzzlegames/sokoban_solver.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { SEARCH_SECONDS = 30, SEARCH_MIB = 256 };
static const double pause_before_search = 0.25; /* so that each square of a stroke starts none */

typedef struct {
    Level level;
    SolverAnswer answer;
} SolveTask;

static void run_search(void *task, Budget *budget)
{
    SolveTask *search = task;
    search->answer = sokoban_solve(&search->level, budget, 1);
}

static void take_answer(void *owner, void *task)
{
    Solvability *check = owner;
    SolverAnswer *answer = &((SolveTask *)task)->answer;
    check->search = NULL;
    if (answer->status == SOLVER_SOLVED) {
        check->tone = TONE_GOOD;
        g_autofree char *moves =
            g_strdup_printf(P_("%zu move", "%zu moves", answer->moves), answer->moves);
        g_autofree char *pushes =
            g_strdup_printf(P_("%zu push", "%zu pushes", answer->pushes), answer->pushes);
        /* Translators: such as "5 moves" and "2 pushes". */
        error_set(&check->finding, _("It can be solved: one way takes %s and %s."), moves, pushes);
        check->solution = g_steal_pointer(&answer->solution);
        check->solved(check->owner);
    } else if (answer->status == SOLVER_UNSOLVABLE) {
        check->tone = TONE_BAD;
        error_set(&check->finding, _("Playable, but it cannot be solved."));
    } else {
        error_set(&check->finding, _("Playable. The solver gave up, but there may be a solution."));
    }
}

static void free_search(void *task)
{
    SolveTask *search = task;
    level_free(&search->level);
    free(search->answer.solution);
    free(search);
}

static void start_search(void *data)
{
    static const JobType type = {run_search, take_answer, free_search};
    Solvability *check = data;
    SolveTask *search = g_new0(SolveTask, 1);
    search->level = level_copy(&check->level);
    check->search = job_start(app_jobs(check->app), &type, check, search, SEARCH_SECONDS,
                              MEBIBYTES(SEARCH_MIB));
}

void solvability_update(Solvability *check, const Level *level)
{
    const Level *old = &check->level;
    if (old->squares && old->width == level->width && old->height == level->height &&
        memcmp(old->squares, level->squares, (size_t)(level->width * level->height)) == 0)
        return;
    solvability_free(check);
    check->level = level_copy(level);
    Error problem;
    if (level_check(level, &problem)) {
        check->tone = TONE_PLAIN;
        error_set(&check->finding, _("Playable. Looking for a solution…"));
        timer_start(&check->delay, app_events(check->app), pause_before_search, start_search,
                    check);
    } else {
        check->tone = TONE_WARNING;
        error_set(&check->finding, _("Not playable yet: %s."), problem.message);
    }
}

void solvability_free(Solvability *check)
{
    timer_stop(&check->delay);
    job_cancel(&check->search);
    level_free(&check->level);
    g_clear_pointer(&check->solution, g_free);
}
