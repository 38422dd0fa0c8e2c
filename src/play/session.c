#include "play/session.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/str.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const StoreFormat format = {PATH_STATE, "save", 1};
static const StoreFormat bookmarks_format = {PATH_STATE, "bookmarks", 1};
static const char detail_prefix[] = "detail.";
static const uint64_t longest_milliseconds = 1000000000000;

Session *session_new(Game *game, const char *slot)
{
    Session *session = g_new0(Session, 1);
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

void session_write(const Session *session, Document *save)
{
    const Game *game = session->game;
    document_add(save, "game", game_rules(game)->name);
    document_add(save, "start", game_start(game));
    document_addf(save, "milliseconds", "%.0f", session_seconds(session) * 1000);
    document_add(save, "helped", session->helped ? "yes" : "no");
    if (session->help_marks.length > 0)
        document_add(save, "helped-attempts", text_string(&session->help_marks));
    for (size_t i = 0; i < session->details.count; i++) {
        g_autofree char *key =
            g_strdup_printf("%s%s", detail_prefix, session->details.fields[i].key);
        document_add(save, key, session->details.fields[i].value);
    }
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
            return error_set(error, "move %zu cannot be replayed: %s",
                             game_history_length(game) + 1, error->message);
    uint64_t played = 0;
    if (!str_to_u64(document_get(save, "played", ""), &played) ||
        played > game_history_length(game))
        return error_set(error, "the list of moves is not whole");
    game_seek(game, (size_t)played);
    return true;
}

Session *session_read(const Document *save, const GameRules *rules, Error *error)
{
    uint64_t milliseconds = 0;
    if (!g_str_equal(document_get(save, "game", ""), rules->name) ||
        !str_to_u64(document_get(save, "milliseconds", ""), &milliseconds) ||
        milliseconds > longest_milliseconds) {
        error_set(error, "it is not a whole saved game of %s", rules->name);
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

Session *session_load(Store *store, const GameRules *rules, const char *slot)
{
    g_autofree char *name = g_build_filename("saves", slot, NULL);
    g_auto(Document) save = {0};
    if (!store_load(store, &format, name, &save))
        return NULL;
    Error error;
    Session *session = session_read(&save, rules, &error);
    if (session)
        session->slot = g_strdup(slot);
    else
        store_reject(store, &format, name, &error);
    return session;
}

void session_save(Store *store, const Session *session)
{
    if (!session->slot)
        return;
    g_autofree char *name = g_build_filename("saves", session->slot, NULL);
    Document save = {0};
    session_write(session, &save);
    store_save(store, &format, name, &save);
}

void session_reject(Store *store, Session *session, const Error *why)
{
    g_autofree char *name = g_build_filename("saves", session->slot, NULL);
    store_reject(store, &format, name, why);
    session_free(session);
}

bool bookmark_get(Store *store, const char *game, Bookmark *bookmark)
{
    g_auto(Document) bookmarks = {0};
    store_load(store, &bookmarks_format, "bookmarks", &bookmarks);
    const char *value = document_get(&bookmarks, game, "");
    const size_t length = strcspn(value, " /.");
    const bool found = length > 0 && length < sizeof bookmark->slot && value[length] == ' ';
    if (found) {
        snprintf(bookmark->slot, sizeof bookmark->slot, "%.*s", (int)length, value);
        snprintf(bookmark->title, sizeof bookmark->title, "%s", value + length + 1);
    }
    return found;
}

void bookmark_set(Store *store, const char *game, const char *slot, const char *title)
{
    Document change = {0};
    document_addf(&change, game, "%s %s", slot, title);
    store_update(store, &bookmarks_format, "bookmarks", &change, document_overlay);
}
