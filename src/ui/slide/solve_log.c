#include "ui/slide/solve_log.h"

#include "base/memory.h"
#include "base/str.h"
#include "ui/slide/scramble.h"

#include <math.h>

typedef struct {
    GArray *solves;
    bool whole;
    Error warning;
} Loading;

static void remember(const Solve *solve, void *solves)
{
    LoggedSolve logged = {*solve, str_hash(solve->position)};
    logged.solve.steps = logged.solve.gaps = logged.solve.position = NULL;
    g_array_append_vals(solves, &logged, 1);
}

static void load(void *task, Budget *budget)
{
    Loading *loading = task;
    loading->whole = solves_read_all(remember, loading->solves, budget, &loading->warning);
}

static void take_loaded(void *owner, void *task)
{
    SolveLog *log = owner;
    const Loading *loading = task;
    const guint count = loading->solves->len;
    const int64_t last =
        count > 0 ? g_array_index(loading->solves, LoggedSolve, count - 1).solve.ended : 0;
    /* Those added meanwhile may have been read back already. */
    while (log->solves->len > 0 && solve_log_at(log, 0)->ended <= last)
        g_array_remove_index(log->solves, 0);
    g_array_prepend_vals(log->solves, loading->solves->data, count);
    log->loading = NULL;
    if (!loading->whole)
        app_notice(log->app, TONE_WARNING, "%s", loading->warning.message);
}

static void free_loading(void *task)
{
    Loading *loading = task;
    g_array_unref(loading->solves);
    g_free(loading);
}

SolveLog *solve_log_new(App *app)
{
    static const JobType type = {load, take_loaded, free_loading};
    SolveLog *log = g_new0(SolveLog, 1);
    Loading *loading = g_new0(Loading, 1);
    loading->solves = g_array_new(FALSE, FALSE, sizeof(LoggedSolve));
    *log = (SolveLog){.app = app, .solves = g_array_new(FALSE, FALSE, sizeof(LoggedSolve))};
    log->loading = job_start(app_jobs(app), &type, log, loading, INFINITY, 0);
    return log;
}

void solve_log_free(SolveLog *log)
{
    job_cancel(&log->loading);
    g_array_unref(log->solves);
    g_free(log);
}

void solve_log_add(SolveLog *log, const Session *session, const MoveTimes *times, bool practice)
{
    g_auto(Text) steps = {0};
    g_auto(Text) gaps = {0};
    move_times_write(times, session->game, &steps, &gaps);
    const guint count = log->solves->len;
    const Solve solve = {
        /* The end names the solve, so no two share one. */
        .ended =
            MAX(g_get_real_time() / 1000, count > 0 ? solve_log_at(log, count - 1)->ended + 1 : 0),
        .milliseconds = (int)fmin(round(session_seconds(session) * 1000), TIME_DNF - 1),
        .moves = (int)steps.length,
        .solved = game_is_won(session->game),
        .helped = session->helped,
        .practice = practice,
        .kind = slide_kind_of(session),
        .steps = text_string(&steps),
        .gaps = text_string(&gaps),
        .position = game_start(session->game)};
    solves_add(app_store(log->app), &solve);
    remember(&solve, log->solves);
}

bool solve_log_has_board(const SolveLog *log, const char *position)
{
    const uint64_t board = str_hash(position);
    for (guint i = 0; i < log->solves->len; i++)
        if (g_array_index(log->solves, LoggedSolve, i).board == board)
            return true;
    return false;
}

Standing solve_log_standing(const SolveLog *log, const char *kind)
{
    Standing standing;
    for (int i = 0; i < AVERAGE_COUNT; i++) {
        RollingAverage average = {.length = average_lengths[i]};
        int present = TIME_NONE;
        int best = TIME_NONE;
        for (guint index = 0; index < log->solves->len; index++) {
            const Solve *solve = solve_log_at(log, index);
            if (solve->kind != kind || solve->practice)
                continue;
            present = rolling_average_add(&average, solve_result(solve));
            best = time_better(best, present);
        }
        standing.present[i] = present;
        standing.best[i] = best;
    }
    return standing;
}
