/* The solver on public collections, on one thread, in CPU time.
 *
 * SOLVER_LONG=600 gives the XSokoban levels that are left at 5 s that many seconds each.
 * SOLVER_TURN=1 to 7 turns every level by that many quarters, mirroring it first from 4 on. */
#include "base/memory.h"
#include "base/str.h"
#include "puzzlegames/sokoban.h"
#include "puzzlegames/sokoban_collection.h"
#include "puzzlegames/sokoban_solver.h"
#include "report.h"

#include <ctype.h>
#include <glib.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { LIMIT_SECONDS = 5, MEMORY_MIB = 1024, PUSHES_BETWEEN_HINTS = 3 };
static const double hint_seconds = 0.1;

typedef struct {
    Level level;
    char *solution;
    double seconds; /* infinite if it is not solved */
} Trial;

typedef struct {
    Trial *trials;
    size_t count;
} Run;

static int setting(const char *name)
{
    const char *text = getenv(name);
    int value = 0;
    return text && str_to_int(text, 0, INT_MAX, &value) ? value : 0;
}

static void attempt(Trial *trial, double seconds)
{
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, seconds, MEBIBYTES(MEMORY_MIB));
    trial->solution = sokoban_solve(&trial->level, &budget, 1).solution;
    trial->seconds = trial->solution ? budget_elapsed(&budget) : INFINITY;
}

/* Without any trial if the file is missing. */
static Run run_collection(const char *title, const char *file)
{
    report_heading(title);
    char *path = bench_data(file);
    Collection *collection = path ? collection_read(path, NULL) : NULL;
    Run run = {.count = collection ? collection->count : 0};
    run.trials = g_malloc0_n(run.count, sizeof *run.trials);
    const int turn = setting("SOLVER_TURN");
    for (size_t i = 0; i < run.count; i++) {
        run.trials[i].level = level_turned(&collection->entries[i].level, turn, turn >= 4);
        attempt(&run.trials[i], LIMIT_SECONDS);
    }
    collection_free(collection);
    free(path);
    return run;
}

static void run_free(Run *run)
{
    for (size_t i = 0; i < run->count; i++) {
        level_free(&run->trials[i].level);
        free(run->trials[i].solution);
    }
    free(run->trials);
}

/* The search does not depend on its time limit, so one run serves for every shorter limit too. */
static void report_solved(const Run *run, int seconds, int target)
{
    Text others = {0};
    int solved = 0;
    for (size_t i = 0; i < run->count; i++) {
        if (run->trials[i].seconds <= seconds)
            solved++;
        else if (run->trials[i].solution)
            text_addf(&others, " %zu (%.1f s)", i + 1, run->trials[i].seconds);
        else
            text_addf(&others, " %zu", i + 1);
    }
    char *what = g_strdup_printf("solved at %d s each", seconds);
    if (run->count > 0)
        report_at_least(what, solved, target, "levels");
    if (others.length > 0)
        printf("    all but%s\n", text_string(&others));
    free(what);
    text_free(&others);
}

static void bench_xsokoban(void)
{
    Run run = run_collection("Sokoban solver: XSokoban", "sokoban/xsokoban.txt");
    report_solved(&run, 1, 70);
    report_solved(&run, LIMIT_SECONDS, 85);
    struct rusage usage;
    if (run.count > 0 && getrusage(RUSAGE_SELF, &usage) == 0)
        report_at_most("peak memory", (double)usage.ru_maxrss / 1024, 100, "MiB");
    const int long_seconds = setting("SOLVER_LONG");
    if (long_seconds > 0) {
        for (size_t i = 0; i < run.count; i++)
            if (!run.trials[i].solution)
                attempt(&run.trials[i], long_seconds);
        report_solved(&run, long_seconds, 90);
    }
    run_free(&run);
}

/* Solves afresh, as a hint does when the player has left its plan. */
static void try_hints(const Trial *trial, int *asked, int *prompt)
{
    Game *game = sokoban_game_new(&trial->level, NULL);
    for (const char *step = trial->solution; step[1]; step++) {
        game_play(game, (const char[]){*step, '\0'}, NULL);
        const Sokoban *sokoban = sokoban_of(game);
        if (!isupper((unsigned char)*step) || sokoban_pushes(sokoban) % PUSHES_BETWEEN_HINTS != 1)
            continue;
        Trial hint = {.level = *sokoban_board(sokoban)};
        attempt(&hint, hint_seconds);
        *asked += 1;
        *prompt += hint.seconds <= hint_seconds;
        free(hint.solution);
    }
    game_free(game);
}

static void bench_microban(void)
{
    Run run = run_collection("Sokoban solver: Microban I", "sokoban/microban1.txt");
    double total = 0;
    int asked = 0;
    int prompt = 0;
    for (size_t i = 0; i < run.count; i++) {
        total += run.trials[i].seconds;
        if (run.trials[i].solution)
            try_hints(&run.trials[i], &asked, &prompt);
    }
    if (asked > 0) {
        report_at_most("all 155 levels", total, 2.5, "s");
        report_figure("hints asked for along the solutions", asked, "hints");
        report_at_least("given within 100 ms", 100.0 * prompt / asked, 95, "%");
    }
    run_free(&run);
}

static void bench_count(const char *title, const char *file, int target)
{
    Run run = run_collection(title, file);
    report_solved(&run, LIMIT_SECONDS, target);
    run_free(&run);
}

int main(void)
{
    bench_xsokoban(); /* first, so that the peak memory is its own */
    bench_microban();
    bench_count("Sokoban solver: Microban II", "sokoban/microban2.txt", 133);
    bench_count("Sokoban solver: Sasquatch I", "sokoban/sasquatch1.txt", 33);
    return report_status();
}
