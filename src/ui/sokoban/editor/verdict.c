#include "ui/sokoban/editor/verdict.h"

#include "base/memory.h"
#include "puzzlegames/sokoban_solver.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { SEARCH_SECONDS = 30, SEARCH_MIB = 256 };
static const double pause_before_search = 0.25; /* so that each square of a stroke starts none */

typedef struct {
    Level level;
    SolverAnswer answer;
} Search;

static void run_search(void *task, Budget *budget)
{
    Search *search = task;
    search->answer = sokoban_solve(&search->level, budget, 1);
}

static void take_answer(void *owner, void *task)
{
    Verdict *verdict = owner;
    const SolverAnswer *answer = &((const Search *)task)->answer;
    verdict->search = NULL;
    if (answer->status == SOLVER_SOLVED) {
        verdict->tone = TONE_GOOD;
        error_set(&verdict->words, "It can be solved: one way takes %zu move%s and %zu push%s.",
                  answer->moves, answer->moves == 1 ? "" : "s", answer->pushes,
                  answer->pushes == 1 ? "" : "es");
    } else if (answer->status == SOLVER_UNSOLVABLE) {
        verdict->tone = TONE_BAD;
        error_set(&verdict->words, "Playable, but it cannot be solved.");
    } else {
        error_set(&verdict->words, "Playable. The solver gave up, but there may be a solution.");
    }
}

static void free_search(void *task)
{
    Search *search = task;
    level_free(&search->level);
    free(search->answer.solution);
    free(search);
}

static void start_search(void *data)
{
    static const JobType type = {run_search, take_answer, free_search};
    Verdict *verdict = data;
    Search *search = g_new0(Search, 1);
    search->level = level_copy(&verdict->level);
    verdict->search = job_start(app_jobs(verdict->app), &type, verdict, search, SEARCH_SECONDS,
                                MEBIBYTES(SEARCH_MIB));
}

void verdict_update(Verdict *verdict, const Level *level)
{
    const Level *old = &verdict->level;
    if (old->width == level->width && old->height == level->height &&
        memcmp(old->squares, level->squares, (size_t)(level->width * level->height)) == 0)
        return;
    verdict_free(verdict);
    verdict->level = level_copy(level);
    Error problem;
    if (level_check(level, &problem)) {
        verdict->tone = TONE_PLAIN;
        error_set(&verdict->words, "Playable. Looking for a solution…");
        timer_start(&verdict->delay, app_events(verdict->app), pause_before_search, start_search,
                    verdict);
    } else {
        verdict->tone = TONE_WARNING;
        error_set(&verdict->words, "Not playable yet: %s.", problem.message);
    }
}

void verdict_free(Verdict *verdict)
{
    timer_stop(&verdict->delay);
    job_cancel(&verdict->search);
    level_free(&verdict->level);
}
