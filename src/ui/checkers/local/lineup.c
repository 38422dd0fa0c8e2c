#include "ui/checkers/local/lineup.h"

#include "base/str.h"
#include "base/translate.h"
#include "ui/checkers/board/seat_look.h"

#include <glib.h>
#include <limits.h>
#include <string.h>

static const char person_name[] = "human";

static bool read_players(Lineup *lineup, const char *text, Error *error)
{
    g_autofree char *names = g_strdup(text);
    for (char *rest = names; rest; lineup->count++) {
        const char *name = g_strstrip(strsep(&rest, ","));
        CheckersLevel level = CHECKERS_EASY;
        const bool is_person = g_str_equal(name, person_name);
        if (!is_person && !checkers_level_from_name(name, &level))
            return error_set(error, _("'%s' is not human, beginner, easy, medium or hard"), name);
        if (lineup->count < CHECKERS_CAMPS)
            lineup->players[lineup->count] = is_person ? LINEUP_PERSON : (int)level;
    }
    return true;
}

bool lineup_read(Lineup *lineup, const char *text, Error *error)
{
    Lineup read = {0};
    for (int i = 0; i < CHECKERS_CAMPS; i++)
        read.players[i] = LINEUP_PERSON;
    if (!str_to_int(text, 0, INT_MAX, &read.count) && !read_players(&read, text, error))
        return false;
    read.seats = checkers_usual_seats(read.count);
    if (read.seats.count < 2)
        return error_set(error, _("a game has 2, 3, 4 or 6 players, not %d"), read.count);
    *lineup = read;
    return true;
}

bool lineup_read_names(Lineup *lineup, const char *text, Error *error)
{
    g_auto(GStrv) names = g_strsplit(text, ",", -1);
    char **name = names;
    for (int i = 0; i < lineup->count && *name; i++)
        if (lineup->players[i] == LINEUP_PERSON &&
            !player_name_read(lineup->names[i], *name++, error))
            return false;
    return !*name || error_set(error, _("there are more names than people"));
}

void lineup_load_names(Lineup *lineup, const Document *document, const char *prefix)
{
    for (int i = 0; i < lineup->count; i++) {
        g_autofree char *key = g_strdup_printf("%s%d", prefix, i + 1);
        player_name_read(lineup->names[i], document_get(document, key, ""), NULL);
    }
}

static const char *name_of(int player)
{
    return player == LINEUP_PERSON ? person_name : checkers_level_name((CheckersLevel)player);
}

void lineup_write(const Lineup *lineup, Text *text)
{
    for (int i = 0; i < lineup->count; i++)
        text_addf(text, "%s%s", i ? "," : "", name_of(lineup->players[i]));
}

static int count_of(const Lineup *lineup, int player)
{
    int count = 0;
    for (int i = 0; i < lineup->count; i++)
        count += lineup->players[i] == player;
    return count;
}

int lineup_people(const Lineup *lineup)
{
    return count_of(lineup, LINEUP_PERSON);
}

void lineup_describe(const Lineup *lineup, Text *text)
{
    const int people = lineup_people(lineup);
    const char *joint = people == 0 ? "" : people == 1 ? "against " : " and ";
    if (people > 1)
        text_addf(text, "%d people", people);
    for (int level = 0; level < CHECKERS_LEVELS; level++) {
        const int count = count_of(lineup, level);
        if (count == 1)
            text_addf(text, "%s%s", joint, name_of(level));
        else if (count > 1)
            text_addf(text, "%s%d %s", joint, count, name_of(level));
        joint = count > 0 ? ", " : joint;
    }
    if (lineup->house)
        text_addf(text, "; %s", house_rules_name(lineup->house));
}

int lineup_player_in(const Lineup *lineup, int seat)
{
    for (int i = 0; i < lineup->count; i++) {
        if (lineup->seats.seats[i] == seat)
            return lineup->players[i];
    }
    return LINEUP_PERSON;
}

const char *lineup_name_in(const Lineup *lineup, int seat)
{
    for (int i = 0; i < lineup->count; i++) {
        if (lineup->seats.seats[i] == seat && lineup->names[i][0])
            return lineup->names[i];
    }
    return NULL;
}

bool lineup_equal(const Lineup *a, const Lineup *b)
{
    return a->count == b->count && a->house == b->house &&
           memcmp(a->players, b->players, (size_t)a->count * sizeof *a->players) == 0;
}
