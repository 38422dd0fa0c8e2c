/* How short the optimiser's solutions are and how many it proves, on one thread, in CPU time.
 * BENCH_BASELINE names another puzzlegames to run beside it, and OPTIMIZER_SECONDS the time for a
 * level. */
#include "base/clock.h"
#include "base/memory.h"
#include "puzzlegames/sokoban.h"
#include "puzzlegames/sokoban_optimizer.h"
#include "puzzlegames/sokoban_solver.h"
#include "report.h"
#include "sokoban/formats/entries.h"
#include "sokoban/formats/move_list.h"

#include <jansson.h>
#include <stdlib.h>

enum { SOLVER_SECONDS = 60, MEMORY_MIB = 1024, SAMPLE_STEP = 8, SAMPLE_FIRST = 3 };

typedef struct {
    double moves;
    double pushes;
} Length;

/* Over the sample, and over all levels. */
typedef struct {
    Length sample;
    Length all;
} Totals;

static void add(Totals *totals, int number, Length length)
{
    const bool in_sample = number % SAMPLE_STEP == SAMPLE_FIRST;
    totals->sample.moves += in_sample ? length.moves : 0;
    totals->sample.pushes += in_sample ? length.pushes : 0;
    totals->all.moves += length.moves;
    totals->all.pushes += length.pushes;
}

static ShortenedSolution shorten(const Level *level, SokobanMeasure by, double seconds)
{
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, SOLVER_SECONDS, MEBIBYTES(MEMORY_MIB));
    const SolverAnswer answer = sokoban_solve(level, &budget, 1);
    ShortenedSolution shortened = {0};
    budget_start(&budget, BUDGET_CPU_TIME, seconds, MEBIBYTES(MEMORY_MIB));
    if (answer.solution)
        sokoban_shorten(level, answer.solution, &(ShortenRequest){.by = by}, &budget, &shortened,
                        NULL);
    free(answer.solution);
    g_clear_pointer(&shortened.solution, free);
    return shortened;
}

static Length length_in_cavepacker(int number)
{
    g_autofree char *path =
        g_strdup_printf("/usr/share/games/cavepacker/maps/xsokoban%04d.sok", number);
    g_autoptr(Collection) collection = collection_read(path, NULL);
    MoveList list = {0};
    SokobanReplay replay = {0};
    if (collection && collection->entries->move_list_count > 0 &&
        move_list_read(collection->entries->move_lists->moves, NULL, &list, NULL))
        sokoban_replay(&collection->entries->level, list.steps, &replay, NULL, NULL);
    free(list.steps);
    return (Length){(double)replay.moves, (double)replay.pushes};
}

static Length length_by_baseline(const char *program, const char *path, int number, double seconds)
{
    g_autofree char *quoted_program = g_shell_quote(program);
    g_autofree char *quoted_path = g_shell_quote(path);
    g_autofree char *command =
        g_strdup_printf("%s solve sokoban %s --json --level %d --optimize --time %.3f",
                        quoted_program, quoted_path, number, seconds);
    g_autofree char *out = NULL;
    g_spawn_command_line_sync(command, &out, NULL, NULL, NULL);
    json_t *line = out ? json_loads(out, 0, NULL) : NULL;
    const Length length = {json_number_value(json_object_get(line, "moves")),
                           json_number_value(json_object_get(line, "pushes"))};
    json_decref(line);
    return length;
}

static double percent_over(double value, double reference)
{
    return 100 * (value / reference - 1);
}

static void measure_lengths(const char *path, const Collection *collection, double seconds)
{
    const char *baseline = getenv("BENCH_BASELINE");
    Totals ours = {0};
    Totals stored = {0};
    Totals before = {0};
    Totals stored_before = {0}; /* for the levels that the baseline solves in time */
    int solved = 0;
    for (int number = 1; number <= (int)collection->count; number++) {
        const double wall_before = clock_now();
        const double cpu_before = clock_cpu();
        const ShortenedSolution found =
            shorten(&collection->entries[number - 1].level, MEASURE_BOTH, seconds);
        /* The baseline's limit is by the wall clock, so it is stretched by the present load. */
        const double load = (clock_now() - wall_before) / (clock_cpu() - cpu_before);
        const Length known = length_in_cavepacker(number);
        const Length old =
            baseline ? length_by_baseline(baseline, path, number, seconds * load) : (Length){0};
        solved += found.moves > 0;
        add(&ours, number, (Length){(double)found.moves, (double)found.pushes});
        add(&stored, number, known);
        add(&before, number, old);
        add(&stored_before, number, old.moves > 0 ? known : old);
    }
    report_at_least("solved", solved, (double)collection->count, "levels");
    report_at_most("moves, levels 3, 11 ... 83", ours.sample.moves, stored.sample.moves, "moves");
    report_at_most("their pushes", ours.sample.pushes, stored.sample.pushes * 1.01, "pushes");
    report_at_most("all moves over cavepacker's", percent_over(ours.all.moves, stored.all.moves), 2,
                   "%");
    report_at_most("all pushes over cavepacker's", percent_over(ours.all.pushes, stored.all.pushes),
                   2, "%");
    if (!baseline)
        return;
    report_figure("baseline: moves, 3, 11 ... 83", before.sample.moves, "moves");
    report_figure("baseline: their pushes", before.sample.pushes, "pushes");
    report_figure("baseline: all moves over",
                  percent_over(before.all.moves, stored_before.all.moves), "%");
    report_figure("baseline: all pushes over",
                  percent_over(before.all.pushes, stored_before.all.pushes), "%");
    struct rusage usage;
    if (getrusage(RUSAGE_CHILDREN, &usage) == 0)
        report_figure("baseline: CPU time for a level",
                      bench_cpu_seconds(&usage) / (double)collection->count, "s");
}

static void measure_proofs(const Collection *collection, double seconds)
{
    for (SokobanMeasure by = MEASURE_MOVES; by <= MEASURE_PUSHES; by++) {
        int proven = 0;
        for (size_t i = 0; i < collection->count; i++)
            proven += shorten(&collection->entries[i].level, by, seconds).shortest;
        report_at_least(by == MEASURE_MOVES ? "proven by moves" : "proven by pushes", proven, 150,
                        "levels");
    }
}

int main(void)
{
    const char *chosen = getenv("OPTIMIZER_SECONDS");
    const double seconds = chosen ? g_ascii_strtod(chosen, NULL) : 5;
    report_heading("Optimiser: Microban I");
    g_autofree char *small_path = bench_data("sokoban/microban1.txt");
    g_autoptr(Collection) small = small_path ? collection_read(small_path, NULL) : NULL;
    if (small)
        measure_proofs(small, seconds);

    report_heading("Optimiser: XSokoban");
    g_autofree char *path = bench_data("sokoban/xsokoban.txt");
    g_autoptr(Collection) large = path ? collection_read(path, NULL) : NULL;
    if (large)
        measure_lengths(path, large, seconds);
    return report_status();
}
