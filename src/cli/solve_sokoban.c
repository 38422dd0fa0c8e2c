#include "base/memory.h"
#include "base/str.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress_bar.h"
#include "play/sokoban/library.h"
#include "puzzlegames/sokoban_optimizer.h"
#include "puzzlegames/sokoban_solver.h"
#include "sokoban/formats/entries.h"

#include <glib.h>
#include <limits.h>
#include <stdlib.h>

enum { DEFAULT_SECONDS = 10, DEFAULT_MIB = 1024, TITLE_COLUMNS = 22 };
enum { MOST_MIB = SIZE_MAX > UINT32_MAX ? 1 << 20 : 4095 };

typedef struct {
    int first;
    int last; /* 0 for the end of the file */
    double seconds;
    int mebibytes;
    int jobs;
    bool optimize;
    bool json;
} Request;

typedef struct {
    size_t solved;
    size_t moves;
    size_t pushes;
    double seconds;
} Totals;

static bool read_range(const char *text, Request *request, Error *error)
{
    g_auto(GStrv) ends = g_strsplit(text, "-", 2);
    const bool read =
        ends[0] && str_to_int(ends[0], 1, INT_MAX, &request->first) &&
        str_to_int(ends[1] ? ends[1] : ends[0], request->first, INT_MAX, &request->last);
    return read ||
           error_set(error, "--level takes a number from 1, or a range like 3-10, not '%s'", text);
}

static bool read_request(const Arguments *arguments, Request *request, Error *error)
{
    *request = (Request){.first = 1,
                         .seconds = DEFAULT_SECONDS,
                         .mebibytes = DEFAULT_MIB,
                         .jobs = 1,
                         .optimize = arguments_has(arguments, "optimize"),
                         .json = arguments_has(arguments, "json")};
    const char *range = arguments_text(arguments, "level");
    return (!range || read_range(range, request, error)) &&
           arguments_seconds(arguments, "time", &request->seconds, error) &&
           arguments_int(arguments, "memory", 1, MOST_MIB, &request->mebibytes, error) &&
           arguments_int(arguments, "jobs", 1, SOLVER_MOST_JOBS, &request->jobs, error);
}

static SolverAnswer solve(const CollectionEntry *entry, const Request *request, Budget *budget)
{
    SolverAnswer answer = {.status = SOLVER_INVALID};
    if (entry->problem)
        error_set(&answer.reason, "%s", entry->problem);
    else
        answer = sokoban_solve(&entry->level, budget, request->jobs);
    OptimizedSolution shorter;
    if (answer.solution && request->optimize &&
        sokoban_optimize(&entry->level, answer.solution, budget, &shorter, NULL)) {
        free(answer.solution);
        answer.solution = shorter.solution;
        answer.moves = shorter.moves;
        answer.pushes = shorter.pushes;
    }
    return answer;
}

static void print_json(int number, const char *title, const SolverAnswer *answer, double seconds)
{
    output_json(json_pack(
        "{si ss ss ss sI sI sf ss*}", "level", number, "title", title, "status",
        solver_status_name(answer->status), "solution", answer->solution ? answer->solution : "",
        "moves", (json_int_t)answer->moves, "pushes", (json_int_t)answer->pushes, "seconds",
        seconds, "problem", answer->solution ? NULL : answer->reason.message));
}

static void print_row(int number, const char *title, const SolverAnswer *answer, double seconds)
{
    printf("%5d  ", number);
    output_cell(title, TITLE_COLUMNS);
    printf("  %-10s ", solver_status_name(answer->status));
    if (answer->solution)
        printf("%7zu %7zu %8.3f  %s\n", answer->moves, answer->pushes, seconds, answer->solution);
    else
        printf("%7s %7s %8.3f\n", "-", "-", seconds);
    fflush(stdout);
}

static Status solve_range(const Collection *collection, const Request *request)
{
    const size_t count = (size_t)(request->last - request->first) + 1;
    Progress progress = progress_start(count);
    Totals totals = {0};
    if (!request->json)
        printf("level  %-*s  %-10s %7s %7s %8s  solution\n", TITLE_COLUMNS, "title", "status",
               "moves", "pushes", "seconds");
    for (int number = request->first; number <= request->last && !ferror(stdout); number++) {
        const CollectionEntry *entry = &collection->entries[number - 1];
        Budget budget;
        budget_start(&budget, BUDGET_WALL_TIME, request->seconds, MEBIBYTES(request->mebibytes));
        progress_follow(&progress, (size_t)(number - request->first), &budget);
        const SolverAnswer answer = solve(entry, request, &budget);
        const double seconds = budget_elapsed(&budget);
        progress_hide(&progress);

        (request->json ? print_json : print_row)(number, entry->title, &answer, seconds);
        output_level_problem(collection, number);
        totals.solved += answer.status == SOLVER_SOLVED;
        totals.moves += answer.moves;
        totals.pushes += answer.pushes;
        totals.seconds += seconds;
        free(answer.solution);
    }
    if (!request->json && count > 1)
        printf("%zu of %zu solved in %.2f seconds; moves %zu, pushes %zu\n", totals.solved, count,
               totals.seconds, totals.moves, totals.pushes);
    return totals.solved == count ? STATUS_DONE : STATUS_NEGATIVE;
}

static Status run(const Arguments *arguments, Error *error)
{
    Request request;
    if (!read_request(arguments, &request, error))
        return STATUS_UNUSABLE;
    g_autoptr(Collection) collection = library_open(arguments->operands[0], error);
    if (!collection)
        return STATUS_UNUSABLE;
    if (request.last == 0)
        request.last = (int)collection->count;
    return collection_entry(collection, request.last, error) ? solve_range(collection, &request)
                                                             : STATUS_UNUSABLE;
}

static const Option options[] = {
    {"level", "N[-M]", "the level or levels to solve (all)"},
    {"time", "SECONDS", "seconds to spend on each level at most (10)"},
    {"memory", "MIB", "memory that a search may use (1024)"},
    {"jobs", "N", "threads to search with (1)"},
    {"optimize", NULL, "shorten each solution in the time that is left"},
    JSON_OPTION,
    {0},
};

const Command solve_sokoban_command = {
    .name = "solve sokoban",
    .operands = "FILE|DIR|COLLECTION",
    .summary = "Solve Sokoban levels",
    .least_operands = 1,
    .most_operands = 1,
    .options = options,
    .run = run,
};
