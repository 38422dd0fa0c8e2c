/* The solver on public collections, on one thread, in CPU time.
 *
 * BENCH_BASELINE names another puzzlegames to run beside it.
 * SOLVER_TURN=1 to 7 turns the levels in BENCH_DATA by that many quarters, mirroring it first from
 * 4 on. */
#include "base/memory.h"
#include "base/str.h"
#include "puzzlegames/sokoban.h"
#include "puzzlegames/sokoban_collection.h"
#include "puzzlegames/sokoban_solver.h"
#include "report.h"

#include <ctype.h>
#include <glib.h>
#include <jansson.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>

enum { LIMIT_SECONDS = 5, MEMORY_MIB = 1024, PUSHES_BETWEEN_HINTS = 3 };
enum { LONG_SECONDS = 600, SAMPLE_FIRST = 3, SAMPLE_STEP = 8, SASQUATCH_LEVELS = 50 };
enum { START_MICROSECONDS = 5000 };
static const double hint_seconds = 0.1;

typedef struct {
    Level level;
    char *solution;
    size_t moves;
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
    const SolverAnswer answer = sokoban_solve(&trial->level, &budget, 1);
    trial->solution = answer.solution;
    trial->moves = answer.moves;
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

static void limit_cpu_time(void *seconds)
{
    const struct itimerval timer = {.it_value.tv_sec = *(const int *)seconds,
                                    .it_value.tv_usec = START_MICROSECONDS};
    setitimer(ITIMER_PROF, &timer, NULL);
}

static double children_seconds(void)
{
    struct rusage usage;
    return getrusage(RUSAGE_CHILDREN, &usage) == 0 ? bench_cpu_seconds(&usage) : NAN;
}

/* A program's own limit is by the wall clock, so a timer of CPU time ends it instead. */
static Trial baseline_attempt(const char *path, size_t number, int seconds)
{
    g_autofree char *level = g_strdup_printf("%zu", number);
    const char *const words[] = {getenv("BENCH_BASELINE"),
                                 "solve",
                                 "sokoban",
                                 path,
                                 "--level",
                                 level,
                                 "--time",
                                 "3600",
                                 "--json",
                                 NULL};
    g_auto(GStrv) arguments = g_strdupv((char **)words);
    g_autofree char *out = NULL;
    const double before = children_seconds();
    g_spawn_sync(NULL, arguments, NULL, G_SPAWN_DEFAULT, limit_cpu_time, &seconds, &out, NULL, NULL,
                 NULL);
    json_t *line = out ? json_loads(out, 0, NULL) : NULL;
    const size_t moves = (size_t)json_integer_value(json_object_get(line, "moves"));
    json_decref(line);
    return (Trial){.moves = moves, .seconds = moves > 0 ? children_seconds() - before : INFINITY};
}

static void add_up(Trial *total, const Trial *trial, size_t number)
{
    total->seconds += trial->seconds;
    total->moves += number % SAMPLE_STEP == SAMPLE_FIRST ? trial->moves : 0;
}

/* The time of all the levels, and the moves of a sample. */
static void report_totals(const Run *run)
{
    Trial ours = {0};
    for (size_t i = 0; i < run->count; i++)
        add_up(&ours, &run->trials[i], i + 1);
    report_at_most("moves, levels 3, 11 ... 83", (double)ours.moves, 10000, "moves");
    report_figure("all 90 levels", ours.seconds, "s");
    if (!getenv("BENCH_BASELINE"))
        return;
    g_autofree char *path = bench_data("sokoban/xsokoban.txt");
    Trial theirs = {0};
    for (size_t number = 1; number <= run->count; number++) {
        const Trial trial = baseline_attempt(path, number, LONG_SECONDS);
        add_up(&theirs, &trial, number);
    }
    report_figure("baseline: moves, 3, 11 ... 83", (double)theirs.moves, "moves");
    report_figure("baseline: all 90 levels", theirs.seconds, "s");
    report_at_most("time over the baseline's", ours.seconds / theirs.seconds, 10 / 17.3, "x");
}

/* Counts the levels of one set that are solved at 1 s: by this solver, and by the baseline. */
static void count_sasquatch(int set, int *ours, int *theirs)
{
    for (int number = 1; number <= SASQUATCH_LEVELS; number++) {
        g_autofree char *path =
            g_strdup_printf("/usr/share/games/cavepacker/maps/sasquatch%02d_%04d.sok", set, number);
        Collection *collection = collection_read(path, NULL);
        if (!collection)
            continue;
        Trial trial = {.level = collection->entries[0].level};
        attempt(&trial, 1);
        *ours += trial.seconds <= 1;
        *theirs += getenv("BENCH_BASELINE") && baseline_attempt(path, 1, 1).moves > 0;
        free(trial.solution);
        collection_free(collection);
    }
}

static void bench_sasquatch(void)
{
    static const char *const sets[] = {"II", "III", "IV", "V", "VI", "VII", "VIII", "IX"};
    report_heading("Sokoban solver: Sasquatch II to IX from cavepacker-data, at 1 s each");
    int total = 0;
    for (int i = 0; i < (int)G_N_ELEMENTS(sets); i++) {
        int ours = 0;
        int theirs = 0;
        count_sasquatch(i + 2, &ours, &theirs);
        if (getenv("BENCH_BASELINE"))
            report_at_least(sets[i], ours, theirs, "levels");
        else
            report_figure(sets[i], ours, "levels");
        total += ours;
    }
    report_at_least("all 400", total, 290, "levels");
}

static void bench_xsokoban(void)
{
    Run run = run_collection("Sokoban solver: XSokoban", "sokoban/xsokoban.txt");
    report_solved(&run, 1, 87);
    report_solved(&run, LIMIT_SECONDS, 89);
    struct rusage usage;
    if (run.count > 0 && getrusage(RUSAGE_SELF, &usage) == 0)
        report_at_most("peak memory", (double)usage.ru_maxrss / 1024, 100, "MiB");
    for (size_t i = 0; i < run.count; i++)
        if (!run.trials[i].solution)
            attempt(&run.trials[i], LONG_SECONDS);
    if (run.count > 0) {
        report_solved(&run, LONG_SECONDS, 90);
        report_totals(&run);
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
        report_at_most("all 155 levels", total, 0.5, "s");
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
    bench_count("Sokoban solver: Microban II", "sokoban/microban2.txt", 135);
    bench_count("Sokoban solver: Sasquatch I", "sokoban/sasquatch1.txt", 43);
    bench_sasquatch();
    return report_status();
}
