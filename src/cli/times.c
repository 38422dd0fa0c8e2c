#include "base/clock.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "play/averages.h"
#include "play/solves.h"
#include "puzzlegames/slide.h"

#include <string.h>

typedef struct {
    RollingAverage averages[AVERAGE_COUNT];
} Averages;

typedef struct {
    char *size; /* "4x4", or NULL for all */
    bool json;
    GHashTable *averages; /* by kind */
    size_t count;
} Listing;

static void add_to_averages(Listing *listing, const Solve *solve, int *results)
{
    Averages *kind = g_hash_table_lookup(listing->averages, solve->kind);
    if (!kind) {
        kind = g_new0(Averages, 1);
        for (int i = 0; i < AVERAGE_COUNT; i++)
            kind->averages[i].length = average_lengths[i];
        g_hash_table_insert(listing->averages, (char *)solve->kind, kind);
    }
    const int result = solve_result(solve);
    for (int i = 0; i < AVERAGE_COUNT; i++)
        results[i] =
            result == TIME_NONE ? TIME_NONE : rolling_average_add(&kind->averages[i], result);
}

static void print_json(const Solve *solve, const char *size, GDateTime *date, const int *results)
{
    g_auto(GStrv) position = g_strsplit(solve->position, " ", 3);
    const bool whole = g_strv_length(position) == 3;
    g_autofree char *when = g_date_time_format(date, "%FT%T%:z");
    json_t *object = json_pack(
        "{ss si si ss ss ss sb sb sb ss ss}", "size", size, "milliseconds", solve->milliseconds,
        "moves", solve->moves, "board", whole ? position[2] : "", "goal", whole ? position[1] : "",
        "solution", solve->steps, "helped", solve->helped, "solved", solve->solved, "practice",
        solve->practice, "kind", solve->kind, "date", when);
    for (int i = 1; i < AVERAGE_COUNT; i++) {
        g_autofree char *key = g_strdup_printf("ao%d", average_lengths[i]);
        if (results[i] != TIME_NONE)
            json_object_set_new(object, key,
                                results[i] == TIME_DNF ? json_null() : json_integer(results[i]));
    }
    if (object)
        output_json(object);
}

static void print_row(const Solve *solve, const char *size, GDateTime *date, const int *results)
{
    g_autofree char *when = g_date_time_format(date, "%F %R");
    const Duration time = clock_precise_duration(solve->milliseconds);
    printf("%s ", when);
    output_cell(size, 5);
    printf("%10s %5d %5.1f", time.text, solve->moves, solve_moves_a_second(solve));
    for (int i = 1; i < AVERAGE_COUNT; i++) {
        const Duration average = time_text(results[i]);
        printf(" %9s", average.text);
    }
    puts(!solve->solved ? " left" : solve->helped ? " helped" : solve->practice ? " again" : "");
}

static void print(const Solve *solve, void *data)
{
    Listing *listing = data;
    g_autofree char *size = g_strndup(solve->position, strcspn(solve->position, " "));
    if (listing->size && !g_str_equal(size, listing->size))
        return;
    int results[AVERAGE_COUNT];
    add_to_averages(listing, solve, results);
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(solve->ended / 1000);
    if (listing->count++ == 0 && !listing->json)
        puts("date             size       time moves   tps       ao5      ao12     ao100");
    (listing->json ? print_json : print_row)(solve, size, date, results);
}

static Status run(const Arguments *arguments, Error *error)
{
    int width = 0;
    int height = 0;
    if (!arguments_size(arguments, SLIDE_MIN_SIDE, SLIDE_MAX_SIDE, &width, &height, error))
        return STATUS_UNUSABLE;
    Listing listing = {.size = width > 0 ? g_strdup_printf("%dx%d", width, height) : NULL,
                       .json = arguments_has(arguments, "json"),
                       .averages = g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    const bool whole = solves_read_all(print, &listing, NULL, error);
    if (!whole)
        output_error(error);
    if (listing.count == 0 && !listing.json)
        puts("No solves are kept yet.");
    g_hash_table_unref(listing.averages);
    g_free(listing.size);
    return whole ? STATUS_DONE : STATUS_NEGATIVE;
}

static const Option options[] = {
    {"size", "N|WxH", "only the solves of this size"},
    JSON_OPTION,
    {0},
};

const Command times_command = {
    .name = "times",
    .summary = "List the sliding solves, with their averages",
    .options = options,
    .run = run,
};
