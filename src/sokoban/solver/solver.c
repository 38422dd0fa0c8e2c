#include "sokoban/solver/solver.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "sokoban/solver/portfolio.h"
#include "sokoban/solver/solution.h"

#include <glib.h>
#include <pthread.h>
#include <string.h>

/* A thread is not worth having with less memory than this. */
#define LEAST_MEMORY_PER_JOB MEBIBYTES(8)
#define MOST_LOG_BYTES MEBIBYTES(4)

/* Sets on the stack have room for the largest level, so a search takes up to 400 KiB of it. Each
 * therefore has a thread of its own, and the caller's stack may be as small as musl's. */
#define STACK_BYTES MEBIBYTES(2)

typedef struct {
    const SearchDirection *directions;
    PatternLog *logs; /* by direction, or NULL */
    const Allowance *allowance;
    SearchLimits limits;
    int number;
    pthread_t thread;
    SolverStatus status;
    SolutionMove *solution;
    size_t solution_length;
} Job;

static bool is_answer(SolverStatus status)
{
    return status == SOLVER_SOLVED || status == SOLVER_UNSOLVABLE;
}

static void *run_job(void *argument)
{
    Job *job = argument;
    ThreadContext context;
    if (context_init(&context, job->directions, job->limits)) {
        for (int i = 0; job->logs && i < SEARCH_DIRECTIONS; i++) {
            context.deadlocks[i].patterns.log = &job->logs[i];
            context.deadlocks[i].patterns.reads_log = job->number > 0;
        }
        context.allowance = job->allowance;
        job->status = portfolio_run(&context, job->number);
    }
    if (is_answer(job->status))
        atomic_store(context.limits.answered, true);
    limits_poll(&context.limits);
    job->limits.effort = context.limits.effort;
    job->solution = g_steal_pointer(&context.solution);
    job->solution_length = context.solution_length;
    context_free(&context);
    return NULL;
}

/* GLib's threads have no say in the size of their stacks. */
static bool start_job(Job *job)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    const bool started = pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
                         pthread_create(&job->thread, &attributes, run_job, job) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

/* Runs as many as the system will start: the first needs none of the others. Returns the one with
 * the most to say, the statuses being in that order. */
static const Job *run_jobs(Job *jobs, int count)
{
    int started = 0;
    while (started < count && start_job(&jobs[started]))
        started++;
    const Job *best = &jobs[0];
    for (int i = 0; i < started; i++) {
        pthread_join(jobs[i].thread, NULL);
        if (jobs[i].status < best->status)
            best = &jobs[i];
    }
    return best;
}

static int useful_jobs(const Board *board, size_t memory, int wanted)
{
    const size_t affordable = memory / LEAST_MEMORY_PER_JOB;
    const int most = affordable < SOLVER_MOST_JOBS ? (int)affordable : SOLVER_MOST_JOBS;
    return portfolio_can_be_shared(board) ? int_clamp(wanted, 1, most) : 1;
}

static SolverStatus search(const Board *board, SolverRequest request, Text *steps, Arena *arena)
{
    const int count = useful_jobs(board, arena->limits->memory_left, request.jobs);
    SearchDirection directions[SEARCH_DIRECTIONS];
    Job *jobs = ARENA_NEW(arena, Job, count);
    PatternLog logs[SEARCH_DIRECTIONS] = {{.lock = PTHREAD_MUTEX_INITIALIZER},
                                          {.lock = PTHREAD_MUTEX_INITIALIZER}};
    for (int i = 0; count > 1 && i < SEARCH_DIRECTIONS; i++) {
        logs[i].room = MIN(arena->limits->memory_left / 64, MOST_LOG_BYTES) / sizeof(Word);
        logs[i].sets = ARENA_NEW(arena, Word, logs[i].room);
    }
    if (!search_direction_init(&directions[FORWARD], board, false, arena) ||
        !search_direction_init(&directions[BACKWARD], board, true, arena))
        return SOLVER_MEMORY;
    for (int i = 0; i < count; i++) {
        jobs[i] = (Job){.directions = directions,
                        .logs = count > 1 ? logs : NULL,
                        .allowance = request.allowance,
                        .limits = *arena->limits,
                        .number = i,
                        .status = SOLVER_MEMORY};
        jobs[i].limits.memory_left /= (size_t)count;
    }
    const Job *best = run_jobs(jobs, count);
    arena->limits->effort = best->limits.effort;
    SolverStatus status = best->status;
    if (status == SOLVER_SOLVED && !solution_write(board, best->solution, best->solution_length,
                                                   request.push_cost, steps, arena))
        status = SOLVER_MEMORY;
    for (int i = 0; i < count; i++)
        g_free(jobs[i].solution);
    return status;
}

static const char *reason_for(SolverStatus status, const Budget *budget)
{
    if (status == SOLVER_UNSOLVABLE)
        return _("there is no solution");
    if (status == SOLVER_MEMORY)
        return _("the search ran out of memory");
    return budget_cancelled(budget) ? _("the search was cancelled")
                                    : _("the search ran out of time");
}

static void turn_back(char *steps, int turn)
{
    for (char *step = steps; *step; step++) {
        const char *letters = step_is_push(*step) ? PUSH_STEPS : WALK_STEPS;
        const int direction =
            ((int)(strchr(letters, *step) - letters) + SOLVER_TURNS - turn) % DIRECTIONS;
        const bool sideways = direction == LEFT || direction == RIGHT;
        *step = letters[turn >= DIRECTIONS && sideways ? opposite(direction) : direction];
    }
}

SolverAnswer solver_search(const Level *level, SolverRequest request, SearchLimits *outer)
{
    SolverAnswer answer = {.status = SOLVER_INVALID};
    if (!level_check(level, &answer.reason))
        return answer;
    const int turn = request.turn % SOLVER_TURNS;
    Level turned = level_turned(level, turn % DIRECTIONS, turn >= DIRECTIONS);
    Board board;
    Text steps = {0};
    atomic_bool answered = false;
    SearchLimits limits = {.budget = outer->budget,
                           .answered = &answered,
                           .memory_left = outer->memory_left,
                           .most_effort = request.most_effort};
    Arena arena = {.limits = &limits};
    answer.status =
        board_init(&board, &turned) ? search(&board, request, &steps, &arena) : SOLVER_UNSOLVABLE;
    arena_clear(&arena);
    outer->effort += limits.effort;
    if (answer.status == SOLVER_SOLVED) {
        turn_back(steps.bytes, turn);
        solution_accept(level, &steps, &answer);
    } else {
        error_set(&answer.reason, "%s", reason_for(answer.status, outer->budget));
    }
    text_free(&steps);
    board_free(&board);
    level_free(&turned);
    return answer;
}

SolverAnswer sokoban_solve(const Level *level, Budget *budget, int jobs)
{
    return solver_search(level, (SolverRequest){.jobs = jobs},
                         &(SearchLimits){.budget = budget, .memory_left = budget->memory});
}

const char *solver_status_name(SolverStatus status)
{
    static const char *const names[] = {"solved", "unsolvable", "timeout",
                                        "memory", "invalid",    "failed"};
    return names[status];
}
