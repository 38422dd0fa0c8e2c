#include "cli/sokoban_batch.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/str.h"
#include "base/translate.h"
#include "cli/interrupt.h"
#include "cli/level_pool.h"
#include "cli/output.h"
#include "cli/progress_bar.h"
#include "cli/solutions_file.h"
#include "play/sokoban/library.h"
#include "sokoban/formats/entries.h"

#include <limits.h>
#include <stdlib.h>

enum { DEFAULT_SECONDS = 10, DEFAULT_MIB = 1024, TITLE_COLUMNS = 22, STATUS_COLUMNS = 10 };
enum { SECONDS_UNSAVED = 1 }; /* then a level's best so far is written too */
enum { MOST_MIB = SIZE_MAX > UINT32_MAX ? 1 << 20 : 4095 };

typedef struct {
    int first;
    int last; /* 0 for the end of the file */
    PoolRequest pool;
    bool json;
} Request;

typedef struct {
    size_t levels;
    size_t solved;
    size_t shortest;
    size_t moves;
    size_t pushes;
} Totals;

static bool read_range(const char *text, Request *request, Error *error)
{
    g_auto(GStrv) ends = g_strsplit(text, "-", 2);
    const bool read =
        ends[0] && str_to_int(ends[0], 1, INT_MAX, &request->first) &&
        str_to_int(ends[1] ? ends[1] : ends[0], request->first, INT_MAX, &request->last);
    return read ||
           error_set(error, _("--level takes a number from 1, or a range like 3-10, not '%s'"),
                     text);
}

static bool read_request(const Arguments *arguments, bool from_stored, Request *request,
                         Error *error)
{
    static const char *const measures[] = {"moves", "pushes", NULL};
    *request =
        (Request){.first = 1,
                  .pool = {.seconds = DEFAULT_SECONDS, .jobs = 1, .from_stored = from_stored},
                  .json = arguments_has(arguments, "json")};
    PoolRequest *pool = &request->pool;
    const char *range = arguments_text(arguments, "level");
    int mebibytes = DEFAULT_MIB;
    int measure = -1;
    const bool read = (!range || read_range(range, request, error)) &&
                      arguments_seconds(arguments, "time", &pool->seconds, error) &&
                      arguments_int(arguments, "memory", 1, MOST_MIB, &mebibytes, error) &&
                      arguments_int(arguments, "jobs", 1, SOLVER_MOST_JOBS, &pool->jobs, error) &&
                      arguments_choice(arguments, "by", measures, &measure, error);
    pool->memory = MEBIBYTES(mebibytes);
    pool->by = measure < 0 ? MEASURE_BOTH : measure == 0 ? MEASURE_MOVES : MEASURE_PUSHES;
    pool->shortens = from_stored || measure >= 0 || arguments_has(arguments, "optimize");
    return read;
}

static void print_json(int number, const char *title, const LevelResult *result, bool by_one)
{
    const SolverAnswer *answer = &result->answer;
    output_json(json_pack(
        "{si ss ss ss sI sI sf so* ss*}", "level", number, "title", title, "status",
        solver_status_name(answer->status), "solution", answer->solution ? answer->solution : "",
        "moves", (json_int_t)answer->moves, "pushes", (json_int_t)answer->pushes, "seconds",
        result->seconds, "shortest", by_one ? json_boolean(result->shortest) : NULL, "problem",
        answer->solution ? NULL : answer->reason.message));
}

static void print_padded(const char *text, int columns)
{
    output_aligned(text, columns);
    putchar(' ');
}

static void print_heading(void)
{
    print_padded(C_("table", "level"), 5);
    putchar(' ');
    print_padded(C_("table", "title"), -TITLE_COLUMNS - 1);
    print_padded(C_("table", "status"), -STATUS_COLUMNS);
    print_padded(C_("table", "moves"), 7);
    print_padded(C_("table", "pushes"), 7);
    print_padded(C_("table", "seconds"), 8);
    printf(" %s\n", C_("table", "solution"));
}

static const char *status_word(SolverStatus status, bool shortest)
{
    static const char *const words[] = {[SOLVER_SOLVED] = NC_("solver", "solved"),
                                        [SOLVER_UNSOLVABLE] = NC_("solver", "unsolvable"),
                                        [SOLVER_TIMEOUT] = NC_("solver", "timeout"),
                                        [SOLVER_MEMORY] = NC_("solver", "memory"),
                                        [SOLVER_INVALID] = NC_("solver", "invalid"),
                                        [SOLVER_FAILED] = NC_("solver", "failed")};
    return shortest ? C_("solver", "shortest")
                    : g_dpgettext2(GETTEXT_PACKAGE, "solver", words[status]);
}

static void print_row(int number, const char *title, const LevelResult *result, bool by_one)
{
    const SolverAnswer *answer = &result->answer;
    printf("%5d  ", number);
    output_cell(title, TITLE_COLUMNS);
    fputs("  ", stdout);
    print_padded(status_word(answer->status, by_one && result->shortest), -STATUS_COLUMNS);
    if (answer->solution)
        printf("%7zu %7zu %8.3f  %s\n", answer->moves, answer->pushes, result->seconds,
               answer->solution);
    else
        printf("%7s %7s %8.3f\n", "-", "-", result->seconds);
    fflush(stdout);
}

static void print_totals(const Totals *totals, double seconds, bool by_one)
{
    printf(_("%zu of %zu solved in %.2f seconds; moves %zu, pushes %zu\n"), totals->solved,
           totals->levels, seconds, totals->moves, totals->pushes);
    if (by_one)
        printf(_("%zu of %zu proven shortest\n"), totals->shortest, totals->levels);
}

static void report(Collection *collection, const Request *request, const LevelResult *result,
                   SolutionsFile *file, Totals *totals)
{
    const int number = request->first + (int)totals->levels++;
    CollectionEntry *entry = &collection->entries[number - 1];
    (request->json ? print_json : print_row)(number, entry->title, result,
                                             request->pool.by != MEASURE_BOTH);
    output_level_problem(collection, number);
    solutions_file_add(file, entry, &result->answer);
    totals->solved += result->answer.status == SOLVER_SOLVED;
    totals->shortest += result->shortest;
    totals->moves += result->answer.moves;
    totals->pushes += result->answer.pushes;
}

static Status run_range(Collection *collection, const Request *request, const char *output,
                        Error *error)
{
    const size_t first = (size_t)request->first - 1;
    const size_t count = (size_t)request->last - first;
    SolutionsFile file;
    if (!solutions_file_open(&file, output, collection, first, count, error))
        return STATUS_UNUSABLE;
    if (!request->json)
        print_heading();
    interrupt_budget(BUDGET_WALL_TIME, 0, 0); /* only to catch the signals */
    Progress progress = progress_start(count);
    Totals totals = {0};
    LevelPool *pool = level_pool_start(collection->entries + first, count, request->pool);
    while (level_pool_has_more(pool)) {
        LevelResult result;
        if (level_pool_take(pool, &result)) {
            progress_hide(&progress);
            report(collection, request, &result, &file, &totals);
        } else {
            if (result.seconds >= SECONDS_UNSAVED)
                solutions_file_add(&file, &collection->entries[first + totals.levels],
                                   &result.answer);
            progress_show(&progress,
                          (double)totals.levels + MIN(result.seconds / request->pool.seconds, 1));
        }
        free(result.answer.solution);
        if (!solutions_file_write(&file, false, NULL) || interrupt_arrived() || ferror(stdout))
            level_pool_stop(pool);
    }
    level_pool_free(pool);
    progress_hide(&progress);
    if (!request->json && count > 1)
        print_totals(&totals, clock_now() - progress.started, request->pool.by != MEASURE_BOTH);
    if (!solutions_file_write(&file, true, error))
        return STATUS_UNUSABLE;
    return totals.solved == count ? STATUS_DONE : STATUS_NEGATIVE;
}

Status sokoban_batch_run(const Arguments *arguments, bool from_stored, Error *error)
{
    Request request;
    if (!read_request(arguments, from_stored, &request, error))
        return STATUS_UNUSABLE;
    g_autoptr(Collection) collection = library_open(arguments->operands[0], error);
    if (!collection)
        return STATUS_UNUSABLE;
    if (request.last == 0)
        request.last = (int)collection->count;
    if (!collection_entry(collection, request.last, error))
        return STATUS_UNUSABLE;
    return run_range(collection, &request, arguments_text(arguments, "output"), error);
}
