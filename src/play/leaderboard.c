#include "play/leaderboard.h"

#include "base/memory.h"
#include "base/str.h"
#include "play/attempts.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* An entry's key is the guest's, and its value has these lines, and then one for each move. */
enum { NAME_LINE, MOVES_LINE, TIME_LINE, FIRST_MOVE_LINE };

static const StoreFormat format = {PATH_ARCADE, "leaderboard", 1};
static const char start_key[] = "start";

static char *file_of(const GameRules *rules, const char *date)
{
    return g_strdup_printf("leaderboards/%s-%s", date, rules->name);
}

/* Each guest has a state folder of their own. */
static char *own_key(void)
{
    g_autofree char *folder = path_of_user(PATH_STATE, "");
    return g_strdup_printf("guest-%016" PRIx64, str_hash(folder));
}

static bool read_figures(char *const *lines, Placing *placing)
{
    return g_strv_length((char **)lines) > FIRST_MOVE_LINE &&
           str_to_int(lines[MOVES_LINE], 1, INT_MAX, &placing->moves) &&
           str_to_int(lines[TIME_LINE], 0, INT_MAX, &placing->milliseconds);
}

static int compare_placings(const void *first, const void *second)
{
    const Placing *a = first;
    const Placing *b = second;
    return a->moves != b->moves ? a->moves - b->moves : a->milliseconds - b->milliseconds;
}

static void drop_worst(Document *board)
{
    Placing worst = {0};
    g_autofree char *worst_key = NULL;
    for (size_t i = 0; i < board->count; i++) {
        g_auto(GStrv) lines = g_strsplit(board->fields[i].value, "\n", FIRST_MOVE_LINE + 1);
        Placing placing = {0};
        if (read_figures(lines, &placing) && compare_placings(&placing, &worst) >= 0) {
            worst = placing;
            str_replace(&worst_key, board->fields[i].key);
        }
    }
    if (worst_key)
        document_set(board, worst_key, NULL);
}

static void add_if_first(Document *stored, const Document *change)
{
    for (size_t i = 0; i < change->count; i++)
        if (!document_get(stored, change->fields[i].key, NULL))
            document_add(stored, change->fields[i].key, change->fields[i].value);
    if (stored->count > 1 + LEADERBOARD_MOST_ENTRIES)
        drop_worst(stored);
}

void leaderboard_enter(Store *store, const Session *session, const Win *win, const char *name)
{
    const Game *game = session->game;
    if (attempts_had_any_help(session) || win->moves > LEADERBOARD_MOST_MOVES)
        return;
    g_auto(Text) entry = {0};
    text_addf(&entry, "%.*s\n%d\n%.0f", (int)strcspn(name, "\n"), name, win->moves,
              fmin(win->seconds * 1000, INT_MAX));
    for (size_t i = game_attempt_start(game); i < game_history_played(game); i++)
        text_addf(&entry, "\n%s", game_history_entry(game, i));
    g_autofree char *key = own_key();
    Document change = {0};
    document_add(&change, start_key, game_start(game));
    document_add(&change, key, entry.bytes);
    g_autofree char *file =
        file_of(game_rules(game), document_get(&session->details, DETAIL_DAILY, ""));
    store_update(store, &format, file, &change, add_if_first);
}

static void replace_name(Document *stored, const Document *change)
{
    const DocumentField *name = &change->fields[0];
    const char *rest = strchr(document_get(stored, name->key, ""), '\n');
    if (!rest)
        return;
    g_autofree char *entry = g_strconcat(name->value, rest, NULL);
    document_set(stored, name->key, entry);
}

void leaderboard_rename(Store *store, const GameRules *rules, const char *date, const char *name)
{
    g_autofree char *key = own_key();
    g_autofree char *file = file_of(rules, date);
    Document change = {0};
    document_addf(&change, key, "%.*s", (int)strcspn(name, "\n"), name);
    store_update(store, &format, file, &change, replace_name);
}

static bool replays_to_a_win(const GameRules *rules, const char *start, char *const *moves)
{
    Game *game = game_new(rules, start, NULL);
    while (game && *moves && game_play(game, *moves, NULL))
        moves++;
    const bool won = game && !*moves && game_is_won(game);
    game_free(game);
    return won;
}

static void clear_placing(void *placing)
{
    g_free(((Placing *)placing)->name);
}

GArray *leaderboard_read(Store *store, const GameRules *rules, const char *date)
{
    g_autofree char *key = own_key();
    g_autofree char *file = file_of(rules, date);
    g_auto(Document) board = {0};
    store_load(store, &format, file, &board);
    GArray *placings = g_array_new(FALSE, FALSE, sizeof(Placing));
    g_array_set_clear_func(placings, clear_placing);
    for (size_t i = 0; i < board.count; i++) {
        g_auto(GStrv) lines = g_strsplit(board.fields[i].value, "\n", -1);
        Placing placing = {.is_own = g_str_equal(board.fields[i].key, key)};
        if (!read_figures(lines, &placing) ||
            !replays_to_a_win(rules, document_get(&board, start_key, ""), lines + FIRST_MOVE_LINE))
            continue;
        g_array_append_val(placings, placing);
        g_array_index(placings, Placing, placings->len - 1).name = g_strdup(lines[NAME_LINE]);
    }
    g_array_sort(placings, compare_placings);
    return placings;
}
