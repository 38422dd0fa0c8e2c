#include "cli/level_pool.h"

#include "base/clock.h"
#include "base/memory.h"
#include "cli/interrupt.h"
#include "puzzlegames/sokoban.h"
#include "sokoban/formats/move_list.h"
#include "sokoban/optimizer/line.h"
#include "sokoban/solver/solver.h"

#include <stdlib.h>
#include <sys/resource.h>

enum { MOMENT_MICROSECONDS = 50000 };
#define LEAST_MEMORY_PER_THREAD MEBIBYTES(8)
/* A stack, and what glibc maps while it sets up the thread's malloc arena. */
#define ADDRESSES_PER_THREAD MEBIBYTES(144)

typedef struct {
    const CollectionEntry *entry;
    LevelResult result;
    double started;
    int workers; /* it is finished when the last leaves */
    int joined;  /* in all */
    bool closed; /* to more workers */
} Task;

typedef struct {
    LevelPool *pool;
    GThread *thread;
    Task *task;
    Budget budget;
} Worker;

struct LevelPool {
    const CollectionEntry *entries;
    PoolRequest request;
    int solver_jobs; /* a lone level has the solver's own threads, which share what they learn */
    int worker_count;

    GMutex lock; /* guards the rest, and is dropped for each search */
    GCond changed;
    Worker workers[SOLVER_MOST_JOBS];
    GQueue tasks; /* started and not taken */
    size_t started;
    size_t count;
};

static void cancel_workers(LevelPool *pool, const Task *task)
{
    for (Worker *worker = pool->workers; worker < pool->workers + pool->worker_count; worker++)
        if (worker->task && (!task || worker->task == task))
            budget_cancel(&worker->budget);
}

static bool is_better(const SolverAnswer *answer, const SolverAnswer *than, SokobanMeasure by)
{
    if (!answer->solution || !than->solution)
        return answer->status < than->status;
    return measure_cost(by, (Counts){answer->moves, answer->pushes}) <
           measure_cost(by, (Counts){than->moves, than->pushes});
}

/* Frees the solution that it does not keep. */
static void keep_better(SolverAnswer *best, SolverAnswer answer, SokobanMeasure by)
{
    const bool better = is_better(&answer, best, by);
    free(better ? best->solution : answer.solution);
    if (better)
        *best = answer;
}

static SolverAnswer answer_of(char *solution)
{
    const Counts counts = counts_of(solution);
    return (SolverAnswer){.status = SOLVER_SOLVED,
                          .solution = solution,
                          .moves = counts.moves,
                          .pushes = counts.pushes};
}

static void take_stored(const CollectionEntry *entry, SokobanMeasure by, SolverAnswer *best)
{
    for (size_t i = 0; i < entry->move_list_count; i++) {
        MoveList list = {0};
        SokobanReplay replay;
        g_auto(Text) steps = {0};
        if (move_list_read(entry->move_lists[i].moves, NULL, &list, NULL) &&
            sokoban_replay(&entry->level, list.steps, &replay, &steps, NULL) &&
            replay.moves_to_win > 0) {
            text_cut(&steps, replay.moves_to_win);
            keep_better(best, answer_of(text_take(&steps)), by);
        }
        free(list.steps);
    }
}

static void start_budget(Worker *worker, int shares)
{
    const LevelPool *pool = worker->pool;
    budget_start(&worker->budget, BUDGET_WALL_TIME, pool->request.seconds,
                 pool->request.memory / (size_t)pool->worker_count * (size_t)shares);
    worker->budget.started = worker->task->started;
    if (interrupt_arrived() || pool->count == 0)
        budget_cancel(&worker->budget);
}

static void solve(Worker *worker, int turn)
{
    LevelPool *pool = worker->pool;
    Task *task = worker->task;
    start_budget(worker, pool->solver_jobs > 1 ? pool->worker_count : 1);
    SolverAnswer answer = {.status = SOLVER_INVALID};
    if (task->entry->problem)
        error_set(&answer.reason, "%s", task->entry->problem);
    else if (pool->request.from_stored)
        take_stored(task->entry, pool->request.by, &answer); /* before the lock is dropped */
    g_mutex_unlock(&pool->lock);
    if (!task->entry->problem && !answer.solution)
        answer = solver_search(
            &task->entry->level, (SolverRequest){.jobs = pool->solver_jobs, .turn = turn},
            &(SearchLimits){.budget = &worker->budget, .memory_left = worker->budget.memory});
    g_mutex_lock(&pool->lock);

    SolverAnswer *best = &task->result.answer;
    const bool was_solved = best->solution != NULL;
    if (best->reason.message[0] || was_solved)
        keep_better(best, answer, pool->request.by);
    else
        *best = answer;
    if (!was_solved && (best->solution || best->status == SOLVER_UNSOLVABLE))
        cancel_workers(pool, task);
    task->closed |= !best->solution || !pool->request.shortens;
    g_cond_broadcast(&pool->changed);
}

static void note_gain(void *data, const char *solution)
{
    Worker *worker = data;
    const SolverAnswer answer = answer_of(g_strdup(solution));
    g_mutex_lock(&worker->pool->lock);
    keep_better(&worker->task->result.answer, answer, worker->pool->request.by);
    g_mutex_unlock(&worker->pool->lock);
}

static void shorten(Worker *worker, int turn)
{
    LevelPool *pool = worker->pool;
    Task *task = worker->task;
    const ShortenRequest request = {
        .by = pool->request.by, .seed = (uint64_t)turn, .improved = note_gain, .owner = worker};
    g_autofree char *steps = g_strdup(task->result.answer.solution);
    start_budget(worker, 1);
    g_mutex_unlock(&pool->lock);
    ShortenedSolution shorter = {0};
    const bool done =
        sokoban_shorten(&task->entry->level, steps, &request, &worker->budget, &shorter, NULL);
    g_mutex_lock(&pool->lock);

    if (done)
        keep_better(&task->result.answer, answer_of(shorter.solution), request.by);
    task->closed = true;
    task->result.shortest |= shorter.shortest;
    if (shorter.shortest)
        cancel_workers(pool, task);
}

static bool wants_help(const LevelPool *pool, const Task *task)
{
    return !task->closed && (task->result.answer.solution ||
                             (pool->solver_jobs == 1 && task->joined < SOLVER_TURNS));
}

/* Waits while a level that wants no help yet may come to. NULL when there is no more to do. */
static Task *find_task(LevelPool *pool)
{
    if (pool->started < pool->count) {
        Task *task = g_new0(Task, 1);
        task->entry = &pool->entries[pool->started++];
        task->started = clock_now();
        g_queue_push_tail(&pool->tasks, task);
        return task;
    }
    for (;; g_cond_wait(&pool->changed, &pool->lock)) {
        Task *neediest = NULL;
        bool any_open = false;
        for (int i = 0; i < pool->worker_count && pool->count > 0; i++) {
            Task *task = pool->workers[i].task;
            any_open |= task && !task->closed;
            if (task && wants_help(pool, task) && (!neediest || task->workers < neediest->workers))
                neediest = task;
        }
        if (neediest || !any_open)
            return neediest;
    }
}

/* With the lock held. */
static bool work_once(Worker *worker)
{
    LevelPool *pool = worker->pool;
    Task *task = worker->task = find_task(pool);
    if (!task)
        return false;
    const int turn = task->joined++;
    task->workers++;
    if (!task->result.answer.solution)
        solve(worker, turn);
    if (task->result.answer.solution && pool->request.shortens && !task->result.shortest)
        shorten(worker, turn);
    task->workers--;
    task->result.seconds = clock_now() - task->started;
    worker->task = NULL;
    g_cond_broadcast(&pool->changed);
    return true;
}

static void *work(void *data)
{
    Worker *worker = data;
    g_mutex_lock(&worker->pool->lock);
    for (bool worked = true; worked;)
        worked = work_once(worker);
    g_mutex_unlock(&worker->pool->lock);
    return NULL;
}

/* GLib aborts where addresses run out, so the searches must meet their own limit first. */
static void fit_address_space(PoolRequest *request)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
        return;
    request->memory = (size_t)MIN(request->memory, limit.rlim_cur / 3);
    request->jobs = (int)CLAMP(limit.rlim_cur / 2 / ADDRESSES_PER_THREAD, 1, (rlim_t)request->jobs);
}

LevelPool *level_pool_start(const CollectionEntry *entries, size_t count, PoolRequest request)
{
    fit_address_space(&request);
    LevelPool *pool = g_new0(LevelPool, 1);
    pool->entries = entries;
    pool->count = count;
    pool->request = request;
    pool->solver_jobs = count == 1 ? request.jobs : 1;
    g_mutex_init(&pool->lock);
    g_cond_init(&pool->changed);
    const int wanted = count == 1 && !request.shortens ? 1 : request.jobs;
    const int affordable = (int)CLAMP(request.memory / LEAST_MEMORY_PER_THREAD, 1, (size_t)wanted);
    g_mutex_lock(&pool->lock);
    int threads = 0;
    for (; threads < affordable; threads++) {
        Worker *worker = &pool->workers[threads];
        worker->pool = pool;
        worker->thread = g_thread_try_new("level", work, worker, NULL);
        if (!worker->thread)
            break;
    }
    pool->worker_count = MAX(threads, 1);
    g_mutex_unlock(&pool->lock);
    return pool;
}

void level_pool_stop(LevelPool *pool)
{
    g_mutex_lock(&pool->lock);
    pool->count = 0;
    cancel_workers(pool, NULL);
    g_mutex_unlock(&pool->lock);
}

static void free_task(void *data)
{
    Task *task = data;
    free(task->result.answer.solution);
    g_free(task);
}

void level_pool_free(LevelPool *pool)
{
    level_pool_stop(pool);
    for (int i = 0; i < pool->worker_count; i++)
        g_clear_pointer(&pool->workers[i].thread, g_thread_join);
    g_queue_clear_full(&pool->tasks, free_task);
    g_cond_clear(&pool->changed);
    g_mutex_clear(&pool->lock);
    g_free(pool);
}

bool level_pool_has_more(LevelPool *pool)
{
    g_mutex_lock(&pool->lock);
    const bool more = pool->tasks.length > 0 || pool->started < pool->count;
    g_mutex_unlock(&pool->lock);
    return more;
}

bool level_pool_take(LevelPool *pool, LevelResult *result)
{
    const gint64 end = g_get_monotonic_time() + MOMENT_MICROSECONDS;
    g_mutex_lock(&pool->lock);
    if (!pool->workers[0].thread) /* the system would start none */
        work_once(&pool->workers[0]);
    const Task *next = g_queue_peek_head(&pool->tasks);
    for (bool waits = true; waits && (!next || next->workers > 0);) {
        waits = g_cond_wait_until(&pool->changed, &pool->lock, end);
        next = g_queue_peek_head(&pool->tasks);
    }
    const bool finished = next && next->workers == 0;
    *result = next ? next->result : (LevelResult){0};
    if (finished) {
        g_free(g_queue_pop_head(&pool->tasks));
    } else if (next) {
        result->answer.solution = g_strdup(result->answer.solution);
        result->seconds = clock_now() - next->started;
    }
    g_mutex_unlock(&pool->lock);
    return finished;
}
