#include "play/daily.h"

#include "base/clock.h"
#include "base/str.h"
#include "base/translate.h"

#include <glib.h>
#include <time.h>

enum { SECONDS_A_DAY = 86400 };

static const StoreFormat format = {PATH_STATE, "daily", 1};
static const char date_format[] = "%Y-%m-%d";

static Date date_of(const struct tm *day)
{
    Date date = {{0}};
    strftime(date.text, sizeof date.text, date_format, day);
    return date;
}

Date daily_today(void)
{
    const time_t now = time(NULL);
    struct tm day;
    localtime_r(&now, &day);
    return date_of(&day);
}

static Date days_before(const char *date, int days)
{
    struct tm day = {0};
    strptime(date, date_format, &day);
    const time_t earlier = timegm(&day) - (time_t)days * SECONDS_A_DAY;
    gmtime_r(&earlier, &day);
    return date_of(&day);
}

uint64_t daily_seed(const char *game, const char *date)
{
    g_autofree char *name = g_strdup_printf("%s %s", game, date);
    return str_hash(name);
}

static bool is_of_date(const Session *session, const void *date)
{
    return g_str_equal(document_get(&session->details, DETAIL_DAILY, ""), date);
}

Session *daily_load(Store *store, const GameRules *rules, const char *date)
{
    g_autofree char *slot = g_strdup_printf("daily-%s", rules->name);
    return session_find(store, rules, slot, is_of_date, date);
}

Session *daily_begin(Game *game, const char *date)
{
    g_autofree char *slot = g_strdup_printf("daily-%s", game_rules(game)->name);
    Session *session = session_new(game, slot);
    document_add(&session->details, DETAIL_DAILY, date);
    document_addf(&session->details, DETAIL_TITLE, "Daily puzzle, %s", date);
    return session;
}

static void keep_first(Document *stored, const Document *change)
{
    if (!document_get(stored, change->fields[0].key, NULL))
        document_overlay(stored, change);
}

void daily_add_win(Store *store, const char *game, const char *date, const Win *win)
{
    g_autofree char *name = g_build_filename("daily", game, NULL);
    const Record result = record_of_win(win);
    Document change = {0};
    record_add_to(&change, date, &result);
    store_update(store, &format, name, &change, keep_first);
}

static Document load(Store *store, const char *game)
{
    g_autofree char *name = g_build_filename("daily", game, NULL);
    Document results = {0};
    store_load(store, &format, name, &results);
    return results;
}

bool daily_result(Store *store, const char *game, const char *date, Record *result)
{
    g_auto(Document) results = load(store, game);
    return record_read(document_get(&results, date, ""), result);
}

int daily_streak(Store *store, const char *game, const char *date)
{
    g_auto(Document) results = load(store, game);
    const int first = document_get(&results, date, NULL) ? 0 : 1;
    int streak = 0;
    while (document_get(&results, days_before(date, first + streak).text, NULL))
        streak++;
    return streak;
}

static const char *name_to_share(const char *game)
{
    static const char *const games[] = {NC_("daily", "slide"), NC_("daily", "picture"),
                                        NC_("daily", "sokoban"), NULL};
    return g_strv_contains(games, game) ? g_dpgettext2(GETTEXT_PACKAGE, "daily", game) : game;
}

bool daily_describe(Store *store, const char *game, const char *date, Text *line)
{
    Record result;
    if (!daily_result(store, game, date, &result))
        return false;
    const Duration time = clock_duration(result.best_milliseconds / 1000.0);
    const int moves = result.best_moves;
    /* Translators: a game, a date, the moves, the time, and the days in a row. */
    text_addf(line,
              result.helped_wins
                  ? P_("puzzlegames daily %s %s: %d move in %s with help, streak %d",
                       "puzzlegames daily %s %s: %d moves in %s with help, streak %d", moves)
                  : P_("puzzlegames daily %s %s: %d move in %s, streak %d",
                       "puzzlegames daily %s %s: %d moves in %s, streak %d", moves),
              name_to_share(game), date, moves, time.text, daily_streak(store, game, date));
    return true;
}
