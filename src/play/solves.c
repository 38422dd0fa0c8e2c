#include "play/solves.h"

#include "base/file.h"
#include "base/str.h"
#include "base/translate.h"
#include "play/averages.h"

#include <inttypes.h>
#include <string.h>

enum { ENDED, MILLISECONDS, OUTCOME, KIND, STEPS, GAPS, POSITION, WORD_COUNT };

static const StoreFormat format = {PATH_STATE, "times", 1};
static const char folder_name[] = "times";
static const uint64_t latest_end = 253402214400000; /* the last day that has a date */

static char *file_of(int64_t ended)
{
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(ended / 1000);
    g_autofree char *day = g_date_time_format(date, "%F");
    return g_build_filename(folder_name, day, NULL);
}

static void append_new(Document *stored, const Document *change)
{
    const DocumentField *field = &change->fields[0];
    for (size_t i = 0; i < stored->count; i++)
        if (g_str_equal(stored->fields[i].value, field->value))
            return;
    document_add(stored, field->key, field->value);
}

void solves_add(Store *store, const Solve *solve)
{
    Document change = {0};
    document_addf(&change, "solve", "%" PRId64 " %d %s%s%s %s %s %s %s", solve->ended,
                  solve->milliseconds, solve->solved ? "solved" : "abandoned",
                  solve->helped ? ",helped" : "", solve->practice ? ",practice" : "", solve->kind,
                  solve->steps, solve->gaps, solve->position);
    g_autofree char *name = file_of(solve->ended);
    store_update(store, &format, name, &change, append_new);
}

/* Cuts the line into its words. The last is all the rest. */
static bool read_solve(char *line, Solve *solve)
{
    char *words[WORD_COUNT];
    for (int i = 0; i < POSITION; i++)
        words[i] = strsep(&line, " ");
    words[POSITION] = line;
    uint64_t ended;
    if (!line || !str_to_u64(words[ENDED], &ended) || ended > latest_end ||
        !str_to_int(words[MILLISECONDS], 0, TIME_DNF - 1, &solve->milliseconds))
        return false;
    solve->ended = (int64_t)ended;
    solve->moves = (int)(words[GAPS] - words[STEPS] - 1);
    solve->solved = g_str_has_prefix(words[OUTCOME], "solved");
    solve->helped = strstr(words[OUTCOME], "helped") != NULL;
    solve->practice = strstr(words[OUTCOME], "practice") != NULL;
    solve->kind = g_intern_string(words[KIND]);
    solve->steps = words[STEPS];
    solve->gaps = words[GAPS];
    solve->position = words[POSITION];
    return true;
}

static bool read_day(const char *path, SolveVisitor *visit, void *data, Error *warning)
{
    g_auto(Document) day = {0};
    bool whole = stored_file_read(path, &format, &day, warning) <= STORED_ABSENT;
    for (size_t i = 0; i < day.count; i++) {
        Solve solve;
        if (read_solve(day.fields[i].value, &solve))
            visit(&solve, data);
        else if (whole)
            whole =
                file_error(warning, path, i + 2, _("this is not a whole solve, so it is left out"));
    }
    return whole;
}

bool solves_read_all(SolveVisitor *visit, void *data, const Budget *budget, Error *warning)
{
    g_autofree char *folder = path_of_user(format.area, folder_name);
    if (!g_file_test(folder, G_FILE_TEST_EXISTS))
        return true;
    g_autoptr(GPtrArray) days = file_list(folder, warning);
    bool whole = days != NULL;
    for (guint i = 0; days && i < days->len && !(budget && budget_cancelled(budget)); i++) {
        Error later;
        if (!strchr(path_name(days->pdata[i]), '.')) /* or it was set aside */
            whole &= read_day(days->pdata[i], visit, data, whole ? warning : &later);
    }
    return whole;
}

bool solves_find(Store *store, int64_t ended, SolveVisitor *visit, void *data)
{
    g_autofree char *name = file_of(ended);
    g_auto(Document) day = {0};
    store_load(store, &format, name, &day);
    for (size_t i = 0; i < day.count; i++) {
        Solve solve;
        if (read_solve(day.fields[i].value, &solve) && solve.ended == ended) {
            visit(&solve, data);
            return true;
        }
    }
    return false;
}

int solve_result(const Solve *solve)
{
    if (solve->practice)
        return TIME_NONE;
    return solve->solved && !solve->helped ? solve->milliseconds : TIME_DNF;
}

double solve_moves_a_second(const Solve *solve)
{
    return solve->milliseconds > 0 ? 1000.0 * solve->moves / solve->milliseconds : 0;
}
