#include "puzzlegames/sokoban_solver.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "puzzlegames/sokoban.h"
#include "sokoban/solver/portfolio.h"
#include "sokoban/solver/solution.h"

#include <glib.h>
#include <stdlib.h>

/* A thread is not worth having with less memory than this. */
#define LEAST_MEMORY_PER_JOB MEBIBYTES(8)

typedef struct {
    ThreadContext context;
    int number;
    int jobs;
    GThread *thread;
    SolverStatus status;
} Job;

static bool is_answer(SolverStatus status)
{
    return status == SOLVER_SOLVED || status == SOLVER_UNSOLVABLE;
}

static void *run_job(void *argument)
{
    Job *job = argument;
    job->status = portfolio_run(&job->context, job->number, job->jobs);
    limits_poll(&job->context.limits);
    if (is_answer(job->status))
        atomic_store(job->context.limits.answered, true);
    return NULL;
}

/* The first job runs on the caller's thread, and takes on all the strategies if the system will
 * not start the others. Returns the one with the most to say: the statuses are in that order. */
static const Job *run_jobs(Job *jobs, int count)
{
    int started = 1;
    while (started < count &&
           (jobs[started].thread = g_thread_try_new("solver", run_job, &jobs[started], NULL)))
        started++;
    if (started < count)
        jobs[0].jobs = 1;
    run_job(&jobs[0]);
    const Job *best = &jobs[0];
    for (int i = 1; i < started; i++) {
        g_thread_join(jobs[i].thread);
        if (jobs[i].status < best->status)
            best = &jobs[i];
    }
    return best;
}

static int useful_jobs(const Board *board, const Budget *budget, int wanted)
{
    const size_t affordable = budget->memory / LEAST_MEMORY_PER_JOB;
    const int most = affordable < SOLVER_MOST_JOBS ? (int)affordable : SOLVER_MOST_JOBS;
    return portfolio_can_be_shared(board) ? int_clamp(wanted, 1, most) : 1;
}

static SolverStatus search(const Board *board, Budget *budget, int wanted_jobs, Text *steps)
{
    const int count = useful_jobs(board, budget, wanted_jobs);
    SearchDirection directions[SEARCH_DIRECTIONS];
    search_direction_init(&directions[FORWARD], board, false);
    search_direction_init(&directions[BACKWARD], board, true);
    atomic_bool answered = false;
    const SearchLimits limits = {
        .budget = budget, .answered = &answered, .memory_left = budget->memory / (size_t)count};
    Job *jobs = g_new0(Job, (size_t)count);
    for (int i = 0; i < count; i++) {
        jobs[i] = (Job){.number = i, .jobs = count};
        context_init(&jobs[i].context, directions, limits);
    }

    const Job *best = run_jobs(jobs, count);
    const SolverStatus status = best->status;
    if (status == SOLVER_SOLVED)
        solution_write(board, best->context.solution, best->context.solution_length, steps);

    for (int i = 0; i < count; i++)
        context_free(&jobs[i].context);
    free(jobs);
    search_direction_free(&directions[FORWARD]);
    search_direction_free(&directions[BACKWARD]);
    return status;
}

/* Gives the steps out only if the game's own rules say that they win, and no further than that. */
static void accept(const Level *level, Text *steps, SolverAnswer *answer)
{
    SokobanReplay replay;
    if (!sokoban_replay(level, text_string(steps), &replay, NULL, NULL) || !replay.solved) {
        answer->status = SOLVER_TIMEOUT;
        error_set(&answer->reason, "the solution that was found does not replay; this is a bug");
        return;
    }
    if (replay.moves_to_win < replay.moves) {
        text_cut(steps, replay.moves_to_win);
        sokoban_replay(level, text_string(steps), &replay, NULL, NULL);
    }
    answer->solution = text_take(steps);
    answer->moves = replay.moves;
    answer->pushes = replay.pushes;
}

static const char *reason_for(SolverStatus status, const Budget *budget)
{
    if (status == SOLVER_UNSOLVABLE)
        return "there is no solution";
    if (status == SOLVER_MEMORY)
        return "the search ran out of memory";
    return budget_cancelled(budget) ? "the search was cancelled" : "the search ran out of time";
}

SolverAnswer sokoban_solve(const Level *level, Budget *budget, int jobs)
{
    SolverAnswer answer = {.status = SOLVER_INVALID};
    if (!level_check(level, &answer.reason))
        return answer;
    Board board;
    Text steps = {0};
    answer.status =
        board_init(&board, level) ? search(&board, budget, jobs, &steps) : SOLVER_UNSOLVABLE;
    if (answer.status == SOLVER_SOLVED)
        accept(level, &steps, &answer);
    else
        error_set(&answer.reason, "%s", reason_for(answer.status, budget));
    text_free(&steps);
    board_free(&board);
    return answer;
}

const char *solver_status_name(SolverStatus status)
{
    static const char *const names[] = {"solved", "unsolvable", "timeout", "memory", "invalid"};
    return names[status];
}
