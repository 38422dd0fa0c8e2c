/* How much the optimiser takes off the solver's solutions. Times are CPU time, on one thread. */
#include "base/memory.h"
#include "puzzlegames/sokoban_collection.h"
#include "puzzlegames/sokoban_optimizer.h"
#include "puzzlegames/sokoban_solver.h"
#include "report.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    double solved;
    double given_moves;
    double given_pushes;
    double moves;
    double pushes;
    double seconds;
    double longest;
} Totals;

/* As in "solve sokoban --optimize", the two share one budget. */
static void measure_level(const Level *level, double seconds, Totals *totals)
{
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, seconds, MEBIBYTES(256));
    const SolverAnswer answer = sokoban_solve(level, &budget, 1);
    OptimizedSolution optimized;
    if (answer.solution && sokoban_optimize(level, answer.solution, &budget, &optimized, NULL)) {
        totals->solved++;
        totals->given_moves += (double)answer.moves;
        totals->given_pushes += (double)answer.pushes;
        totals->moves += (double)optimized.moves;
        totals->pushes += (double)optimized.pushes;
        totals->seconds += budget_elapsed(&budget);
        totals->longest = fmax(totals->longest, budget_elapsed(&budget));
        free(optimized.solution);
    }
    free(answer.solution);
}

static bool measure(const char *name, size_t most_levels, double seconds, Totals *totals)
{
    char *path = bench_data(name);
    Collection *collection = path ? collection_read(path, NULL) : NULL;
    free(path);
    if (!collection)
        return false;
    *totals = (Totals){0};
    for (size_t i = 0; i < collection->count && i < most_levels; i++)
        measure_level(&collection->entries[i].level, seconds, totals);
    collection_free(collection);
    report_figure("moves before", totals->given_moves, "moves");
    report_figure("pushes before", totals->given_pushes, "pushes");
    report_figure("time in all", totals->seconds, "s");
    report_at_most("longest time for a level", totals->longest, seconds + 0.1, "s");
    return true;
}

int main(void)
{
    Totals totals;
    report_heading("Optimiser: Microban I, 5 s a level");
    if (measure("sokoban/microban1.txt", 155, 5, &totals)) {
        report_at_least("solved", totals.solved, 155, "levels");
        report_at_most("moves after", totals.moves, 18500, "moves");
        report_at_most("pushes after", totals.pushes, 5350, "pushes");
    }
    report_heading("Optimiser: XSokoban 1 to 10, 3 s a level");
    if (measure("sokoban/xsokoban.txt", 10, 3, &totals)) {
        report_figure("solved", totals.solved, "levels");
        report_figure("moves after", totals.moves, "moves");
        report_figure("pushes after", totals.pushes, "pushes");
    }
    return report_status();
}
