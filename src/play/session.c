#include "play/session.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/str.h"
#include "base/translate.h"
#include "play/save_slot.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

static const char detail_prefix[] = "detail.";
static const uint64_t longest_milliseconds = 1000000000000;

struct SaveMark {
    char *name; /* in the store, if it was loaded */
    gint64 line;
    bool has_parent;
    Revision parent;  /* what it was loaded from, or succeeds */
    Revision latest;  /* what it last loaded or stored */
    bool is_in_slot;  /* `latest` was, and the rest describes it */
    uint64_t moves;   /* a hash */
    uint64_t details; /* another */
    double seconds;
};

/* The time, but never the same twice. */
static gint64 next_stamp(void)
{
    const gint64 before = g_get_real_time();
    gint64 now = before;
    while (now == before)
        now = g_get_real_time();
    return now;
}

Session *session_new(Game *game, const char *slot)
{
    Session *session = g_new0(Session, 1);
    session->mark = g_new0(SaveMark, 1);
    session->mark->line = next_stamp();
    session->game = game;
    session->attempt = game_attempt_number(game);
    session->slot = g_strdup(slot);
    return session;
}

void session_free(Session *session)
{
    if (!session)
        return;
    game_free(session->game);
    document_free(&session->details);
    text_free(&session->help_marks);
    g_free(session->mark->name);
    g_free(session->mark);
    free(session->slot);
    free(session);
}

double session_seconds(const Session *session)
{
    return session->banked_seconds + (session->running ? clock_now() - session->running_since : 0);
}

void session_run_clock(Session *session, bool running)
{
    if (running == session->running)
        return;
    session->banked_seconds = session_seconds(session);
    session->running_since = clock_now();
    session->running = running;
}

static void write_heading(const Session *session, Document *save)
{
    const Game *game = session->game;
    document_add(save, "game", game_rules(game)->name);
    document_add(save, "start", game_start(game));
    document_addf(save, "milliseconds", "%.0f", session_seconds(session) * 1000);
    document_add(save, "helped", session->helped ? "yes" : "no");
    if (session->help_marks.length > 0)
        document_add(save, "helped-attempts", text_string(&session->help_marks));
    if (game_is_won(game))
        document_add(save, SAVE_OVER, "yes");
    for (size_t i = 0; i < session->details.count; i++) {
        g_autofree char *key =
            g_strdup_printf("%s%s", detail_prefix, session->details.fields[i].key);
        document_add(save, key, session->details.fields[i].value);
    }
}

void session_write(const Session *session, Document *save)
{
    const Game *game = session->game;
    write_heading(session, save);
    g_auto(Text) moves = {0};
    for (size_t i = 0; i < game_history_length(game); i++)
        document_list_add(&moves, game_history_entry(game, i));
    if (moves.length > 0)
        document_add(save, DOCUMENT_MOVES, text_string(&moves));
    /* Last, so that a file that was cut short is seen to be. */
    document_addf(save, "played", "%zu", game_history_played(game));
}

static bool read_history(const Document *save, Game *game, Error *error)
{
    g_auto(Text) move = {0};
    for (const char *list = document_get(save, DOCUMENT_MOVES, "");
         document_list_next(&list, &move);)
        if (!game_play(game, text_string(&move), error))
            return error_set(error, _("move %zu cannot be replayed: %s"),
                             game_history_length(game) + 1, error->message);
    uint64_t played = 0;
    if (!str_to_u64(document_get(save, "played", ""), &played) ||
        played > game_history_length(game))
        return error_set(error, _("the list of moves is not whole"));
    game_seek(game, (size_t)played);
    return true;
}

Session *session_read(const Document *save, const GameRules *rules, Error *error)
{
    uint64_t milliseconds = 0;
    if (!g_str_equal(document_get(save, "game", ""), rules->name) ||
        !str_to_u64(document_get(save, "milliseconds", ""), &milliseconds) ||
        milliseconds > longest_milliseconds) {
        error_set(error, _("it is not a whole saved game of %s"), rules->name);
        return NULL;
    }
    Game *game = game_new(rules, document_get(save, "start", ""), error);
    if (!game || !read_history(save, game, error)) {
        game_free(game);
        return NULL;
    }
    Session *session = session_new(game, NULL);
    session->banked_seconds = (double)milliseconds / 1000;
    session->helped = g_str_equal(document_get(save, "helped", ""), "yes");
    text_add(&session->help_marks, document_get(save, "helped-attempts", ""));
    for (size_t i = 0; i < save->count; i++)
        if (g_str_has_prefix(save->fields[i].key, detail_prefix))
            document_add(&session->details, save->fields[i].key + strlen(detail_prefix),
                         save->fields[i].value);
    return session;
}

static uint64_t hash_more(uint64_t hash, const char *text)
{
    const uint64_t odd = 0x9E3779B97F4A7C15;
    return ((hash << 5 | hash >> 59) ^ str_hash(text)) * odd;
}

static uint64_t hash_moves(const Game *game)
{
    uint64_t hash = hash_more(game_history_played(game), game_start(game));
    for (size_t i = 0; i < game_history_length(game); i++)
        hash = hash_more(hash, game_history_entry(game, i));
    return hash;
}

static uint64_t hash_details(const Session *session)
{
    uint64_t hash = hash_more(session->helped, text_string(&session->help_marks));
    for (size_t i = 0; i < session->details.count; i++)
        hash = hash_more(hash_more(hash, session->details.fields[i].key),
                         session->details.fields[i].value);
    return hash;
}

static Session *replay(Store *store, const GameRules *rules, const char *slot, const char *name,
                       const Document *save)
{
    Error error;
    Session *session = session_read(save, rules, &error);
    if (!session) {
        store_reject(store, &save_format, name, &error);
        return NULL;
    }
    SaveMark *mark = session->mark;
    session->slot = g_strdup(slot);
    mark->name = g_strdup(name);
    mark->has_parent = true;
    mark->parent = mark->latest = save_revision(save);
    const double clock = save_slot_clock(store, slot, mark->latest);
    if (clock > session->banked_seconds && clock * 1000 <= (double)longest_milliseconds)
        session->banked_seconds = clock;
    return session;
}

Session *session_load(Store *store, const GameRules *rules, const char *slot)
{
    g_autofree char *name = g_build_filename("saves", slot, NULL);
    g_auto(Document) save = {0};
    if (!store_load(store, &save_format, name, &save) || save.count == 0)
        return NULL;
    Session *session = replay(store, rules, slot, name, &save);
    if (session) {
        session->mark->is_in_slot = true;
        session->mark->moves = hash_moves(session->game);
        session->mark->details = hash_details(session);
        session->mark->seconds = session->banked_seconds;
    }
    return session;
}

Session *session_find(Store *store, const GameRules *rules, const char *slot,
                      SessionTest *is_wanted, const void *data)
{
    g_autoptr(Session) present = session_load(store, rules, slot);
    if (present && !is_wanted(present, data))
        g_clear_pointer(&present, session_free);
    if (present && game_history_length(present->game) > 0)
        return g_steal_pointer(&present);
    g_autoptr(GPtrArray) names = save_slot_list_kept(slot);
    for (guint i = 0; i < names->len; i++) {
        g_auto(Document) save = {0};
        if (!store_load(store, &save_format, names->pdata[i], &save))
            continue;
        Session *kept = replay(store, rules, slot, names->pdata[i], &save);
        if (kept && is_wanted(kept, data))
            return kept;
        session_free(kept);
    }
    return g_steal_pointer(&present);
}

static Session *find_other(Store *store, const Session *session, bool may_be_any)
{
    if (!session->slot)
        return NULL;
    g_autoptr(GPtrArray) names = save_slot_list_kept(session->slot);
    if (names->len == 0 && !may_be_any)
        return NULL;
    /* The slot's own file first, then the oldest, so that asking again goes round them all. */
    g_ptr_array_add(names, g_build_filename("saves", session->slot, NULL));
    g_auto(Document) own = {0};
    write_heading(session, &own);
    for (guint i = names->len; i-- > 0;) {
        g_auto(Document) save = {0};
        if (!store_load(store, &save_format, names->pdata[i], &save) ||
            !(save_is_same_game(&save, &own) || (may_be_any && save_is_under_way(&save))))
            continue;
        const Revision revision = save_revision(&save);
        const SaveMark *mark = session->mark;
        if (revision.line != mark->line &&
            (revision.line != mark->parent.line || revision.stamp != mark->parent.stamp))
            return replay(store, game_rules(session->game), session->slot, names->pdata[i], &save);
    }
    return NULL;
}

Session *session_other_line(Store *store, const Session *session)
{
    return find_other(store, session, false);
}

Session *session_other_game(Store *store, const Session *session)
{
    return find_other(store, session, true);
}

static Document begin_save(Revision revision)
{
    Document save = {0};
    document_addf(&save, SAVE_LINE, "%" G_GINT64_FORMAT, revision.line);
    document_addf(&save, SAVE_STAMP, "%" G_GINT64_FORMAT, revision.stamp);
    return save;
}

void session_save_clock(Store *store, const Session *session)
{
    SaveMark *mark = session->mark;
    const double seconds = session_seconds(session);
    if (session->slot && mark->is_in_slot && seconds > mark->seconds) {
        mark->seconds = seconds;
        save_slot_put_clock(store, session->slot, mark->latest, seconds);
    }
}

bool session_save(Store *store, const Session *session)
{
    if (!session->slot)
        return false;
    SaveMark *mark = session->mark;
    const uint64_t moves = hash_moves(session->game);
    const uint64_t details = hash_details(session);
    const bool has_moved = !mark->is_in_slot || moves != mark->moves;
    if (has_moved) {
        mark->latest = (Revision){mark->line, next_stamp()};
        mark->seconds = session_seconds(session);
        Document save = begin_save(mark->latest);
        session_write(session, &save);
        save_slot_put(store, session->slot, &save, mark->has_parent ? &mark->parent : NULL);
    } else {
        if (details != mark->details) {
            Document heading = begin_save(mark->latest);
            write_heading(session, &heading);
            save_slot_amend(store, session->slot, &heading);
        }
        session_save_clock(store, session);
    }
    mark->is_in_slot = true;
    mark->moves = moves;
    mark->details = details;
    return has_moved;
}

void session_succeed(Session *session, const Session *old)
{
    SaveMark *mark = session->mark;
    if (mark->has_parent || g_strcmp0(session->slot, old->slot) != 0)
        return;
    mark->line = old->mark->line;
    mark->has_parent = old->mark->has_parent || game_history_length(old->game) > 0;
    mark->parent = old->mark->has_parent ? old->mark->parent : old->mark->latest;
}

bool session_has_same_options(const Session *a, const Session *b)
{
    g_auto(Document) first = {0};
    g_auto(Document) second = {0};
    write_heading(a, &first);
    write_heading(b, &second);
    return save_has_same_options(&first, &second);
}

bool session_is_blank(const Session *session)
{
    return !session->mark->has_parent && game_history_length(session->game) == 0;
}

void session_reject(Store *store, Session *session, const Error *why)
{
    store_reject(store, &save_format, session->mark->name, why);
    session_free(session);
}
