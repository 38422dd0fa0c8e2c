#include "base/clock.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "play/averages.h"
#include "play/solves.h"
#include "ui/slide/scramble.h"

#include <string.h>

typedef struct {
    const char *kind;
    RollingAverage averages[AVERAGE_COUNT];
    int best[AVERAGE_COUNT];
} Averages;

typedef struct {
    char *size; /* "4x4", or NULL for all */
    bool json;
    GPtrArray *kinds; /* of Averages */
    size_t count;
} Listing;

static Averages *averages_of(Listing *listing, const char *kind)
{
    for (guint i = 0; i < listing->kinds->len; i++)
        if (((Averages *)listing->kinds->pdata[i])->kind == kind)
            return listing->kinds->pdata[i];
    Averages *fresh = g_new0(Averages, 1);
    fresh->kind = kind;
    for (int i = 0; i < AVERAGE_COUNT; i++) {
        fresh->averages[i].length = average_lengths[i];
        fresh->best[i] = TIME_NONE;
    }
    g_ptr_array_add(listing->kinds, fresh);
    return fresh;
}

static void add_to_averages(Listing *listing, const Solve *solve, int *results)
{
    Averages *kind = averages_of(listing, solve->kind);
    const int result = solve_result(solve);
    for (int i = 0; i < AVERAGE_COUNT; i++) {
        results[i] =
            result == TIME_NONE ? TIME_NONE : rolling_average_add(&kind->averages[i], result);
        kind->best[i] = time_better(kind->best[i], results[i]);
    }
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
    const char *remark = !solve->solved    ? C_("solve", "left")
                         : solve->helped   ? C_("solve", "helped")
                         : solve->practice ? C_("solve", "again")
                                           : "";
    printf("%s%s\n", *remark ? " " : "", remark);
}

static void print_heading(void)
{
    output_aligned(_("date"), -17);
    output_aligned(_("size"), -5);
    output_aligned(_("time"), 10);
    output_aligned(_("moves"), 6);
    /* Translators: tiles, or moves, a second. */
    output_aligned(_("tps"), 6);
    puts("       ao5      ao12     ao100");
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
        print_heading();
    (listing->json ? print_json : print_row)(solve, size, date, results);
}

static void print_bests(const GPtrArray *kinds)
{
    putchar('\n');
    for (int i = 0; i < AVERAGE_COUNT; i++) {
        /* Translators: ao5 is the average of 5 solves. */
        g_autofree char *heading = i == 0 ? g_strdup(C_("solve", "best"))
                                          : g_strdup_printf(_("best ao%d"), average_lengths[i]);
        output_aligned(heading, 10);
        putchar(' ');
    }
    printf(" %s\n", _("kind"));
    for (guint i = 0; i < kinds->len; i++) {
        const Averages *kind = kinds->pdata[i];
        for (int j = 0; j < AVERAGE_COUNT; j++) {
            const Duration best = time_text(kind->best[j]);
            printf("%10s ", best.text);
        }
        g_autofree char *title = slide_kind_title(kind->kind);
        utf8_make_printable(title);
        printf(" %s\n", title);
    }
}

static Status run(const Arguments *arguments, Error *error)
{
    int width = 0;
    int height = 0;
    if (!arguments_size(arguments, SLIDE_MIN_SIDE, SLIDE_MAX_SIDE, &width, &height, error))
        return STATUS_UNUSABLE;
    Listing listing = {.size = width > 0 ? g_strdup_printf("%dx%d", width, height) : NULL,
                       .json = arguments_has(arguments, "json"),
                       .kinds = g_ptr_array_new_with_free_func(g_free)};
    const bool whole = solves_read_all(print, &listing, NULL, error);
    if (!whole)
        output_error(error);
    if (listing.count == 0 && !listing.json)
        puts(_("No solves are kept yet."));
    else if (!listing.json)
        print_bests(listing.kinds);
    g_ptr_array_unref(listing.kinds);
    g_free(listing.size);
    return whole ? STATUS_DONE : STATUS_NEGATIVE;
}

static const Option options[] = {
    {"size", "N|WxH", N_("only the solves of this size")},
    JSON_OPTION,
    {0},
};

const Command times_command = {
    .name = "times",
    .summary = N_("List the sliding solves, with their averages"),
    .options = options,
    .run = run,
};
