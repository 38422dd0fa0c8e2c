/* The sliding solver on published positions, and hints for both tile puzzles. All in CPU time. */
#include "base/file.h"
#include "base/memory.h"
#include "puzzlegames/slide_solver.h"
#include "puzzlegames/swap.h"
#include "report.h"
#include "tiles/slide/list.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { KORF_TOTAL = 5305, KORF_FELNER_TOTAL = 5039, DEEPEST = 17, DEEPEST_MOVES = 80 };
static const double hint_seconds = 0.06;

/* Runs the real command, and returns the sum of the lengths that it proved shortest. */
static int run_solve_slide(const char *path, struct rusage *usage)
{
    FILE *output = tmpfile();
    if (!output)
        abort();
    const pid_t child = fork();
    if (child == 0) {
        dup2(fileno(output), STDOUT_FILENO);
        execl(bench_program(), "puzzlegames", "solve", "slide", path, "--json", "--time", "600",
              (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    if (child < 0 || wait4(child, NULL, 0, usage) != child)
        abort();
    rewind(output);
    int total = 0;
    for (json_t *answer; (answer = json_loadf(output, JSON_DISABLE_EOF_CHECK, NULL));) {
        if (json_is_true(json_object_get(answer, "shortest")))
            total += (int)json_integer_value(json_object_get(answer, "moves"));
        json_decref(answer);
    }
    fclose(output);
    return total;
}

static void measure_fifteen(const char *path, const char *what, double target)
{
    struct rusage usage;
    const int total = run_solve_slide(path, &usage);
    report_at_most(what, bench_cpu_seconds(&usage), target, "s");
    report_at_most("  peak memory", (double)usage.ru_maxrss / 1024, 64, "MiB");
    report_at_most("  proven lengths: difference from 5,305", abs(total - KORF_TOTAL), 0, "moves");
}

static void measure_deepest(const char *path)
{
    struct rusage usage;
    run_solve_slide(path, &usage);
    report_figure("the 17 deepest, building the large tables", bench_cpu_seconds(&usage), "s");
    report_at_most("  peak memory", (double)usage.ru_maxrss / 1024, 1024, "MiB");
    const int total = run_solve_slide(path, &usage);
    report_at_most("each of them on average, tables cached", bench_cpu_seconds(&usage) / DEEPEST,
                   10, "s");
    report_at_least("  proven to need 80 moves", (double)total / DEEPEST_MOVES, DEEPEST, "boards");
}

/* Gives the solution's length, having replayed it. */
static int solve(SlideBoard board, double seconds, size_t memory, double *taken)
{
    Budget budget;
    Text solution = {0};
    budget_start(&budget, BUDGET_CPU_TIME, seconds, memory);
    const SlideResult result = slide_solve(&board, NULL, &budget, &solution);
    *taken = budget_elapsed(&budget);
    for (const char *step = text_string(&solution); *step; step++)
        slide_board_step(&board, *step);
    if (!slide_board_is_won(&board))
        abort();
    text_free(&solution);
    return result.moves;
}

static void measure_twenty_four(const char *path)
{
    Text text = {0};
    if (!file_read(path, MEBIBYTES(1), &text, NULL))
        abort();
    SlideList list = {0};
    int total = 0;
    SlideBoard board;
    for (const char *cursor = text.bytes;
         slide_list_next(&list, &cursor, false, &board, NULL) == SLIDE_LIST_BOARD;) {
        double taken;
        total += solve(board, 1, MEBIBYTES(128), &taken);
    }
    text_free(&text);
    report_figure("korf-felner-24 at 1 s each (shortest: 5,039)", total, "moves");
    report_at_most("  above the shortest", 100.0 * total / KORF_FELNER_TOTAL - 100, 15, "%");
}

static void measure_slide_hints(void)
{
    Random random = random_from_seed(1);
    double slowest = 0;
    int moves = 0;
    for (int deal = 0; deal < 2 * 81; deal++) {
        SlideBoard board = slide_board_ordered(2 + deal % 9, 2 + deal / 9 % 9,
                                               (SlideGoal)(deal / 81), SLIDE_NUMBERS);
        slide_board_shuffle(&board, &random);
        double taken;
        moves = solve(board, hint_seconds, MEBIBYTES(32), &taken);
        slowest = fmax(slowest, taken);
    }
    report_at_most("slowest hint of all sizes and goals, no tables", slowest * 1000, 100, "ms");
    report_figure("  the solution for 10x10", moves, "moves");
}

static void measure_swap_hints(void)
{
    Random random = random_from_seed(1);
    double slowest = 0;
    int moves = 0;
    for (int side = SWAP_MIN_SIDE; side <= SWAP_MAX_SIDE; side++) {
        SwapBoard board = swap_board_ordered(side, side);
        swap_board_shuffle(&board, &random);
        Budget budget;
        Text solution = {0};
        budget_start(&budget, BUDGET_CPU_TIME, hint_seconds, MEBIBYTES(32));
        moves = swap_solve(&board, &budget, &solution).moves;
        slowest = fmax(slowest, budget_elapsed(&budget));
        text_free(&solution);
    }
    report_at_most("slowest picture hint of the square sizes", slowest * 1000, 100, "ms");
    report_figure("  the solution for 10x10", moves, "moves");
}

int main(void)
{
    report_heading("Tile puzzles");
    bench_scratch();
    char *path = bench_data("tiles/korf100.txt");
    if (path) {
        measure_fifteen(path, "korf100 from an empty cache", 2);
        measure_fifteen(path, "korf100 with cached tables", 1);
    }
    free(path);
    path = bench_data("tiles/fifteen-80.txt");
    if (path)
        measure_deepest(path);
    free(path);
    measure_slide_hints();
    measure_swap_hints();
    path = bench_data("tiles/korf-felner-24.txt");
    if (path)
        measure_twenty_four(path);
    free(path);
    return report_status();
}
