#include "play/sokoban/level_session.h"

#include "base/memory.h"
#include "base/str.h"
#include "base/utf8.h"
#include "play/save_slot.h"
#include "puzzlegames/sokoban.h"

#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define SLOT_PREFIX "sokoban-"

enum { LONGEST_NOTE = 78 };

PlayMode level_session_mode(const Session *session)
{
    if (document_get(&session->details, DETAIL_DIFFICULTY, NULL))
        return PLAY_ENDLESS;
    return document_get(&session->details, DETAIL_NUMBER, NULL) ? PLAY_COLLECTION : PLAY_DAILY;
}

int level_session_number(const Session *session)
{
    return document_get_int(&session->details, DETAIL_NUMBER, 1, COLLECTION_MAX_LEVELS, 0);
}

/* Many titles are the level's number, or begin with it. */
static const char *title_after_number(const char *title, int number)
{
    char *rest = NULL;
    if (strtol(title, &rest, 10) != number || (*rest != '\0' && *rest != ' '))
        return title;
    return rest + strspn(rest, " ");
}

static void describe(Document *details, const Collection *collection, int number)
{
    const CollectionEntry *entry = &collection->entries[number - 1];
    const char *author = collection_author(collection, entry);
    const char *title = title_after_number(entry->title, number);
    document_addf(details, DETAIL_TITLE, "%s %d/%zu%s%s", collection_label(collection), number,
                  collection->count, *title ? ": " : "", title);
    document_addf(details, DETAIL_RECORD, "%016" PRIx64, level_fingerprint(&entry->level));
    document_set_int(details, DETAIL_NUMBER, number);
    if (!g_str_equal(collection->name, PASTED_NAME))
        document_add(details, DETAIL_SOURCE, collection->name);
    if (*entry->comments && !strchr(entry->comments, '\n') &&
        utf8_width(entry->comments) <= LONGEST_NOTE)
        document_add(details, DETAIL_NOTE, entry->comments);
    else if (*author && utf8_width(author) < LONGEST_NOTE / 2)
        document_addf(details, DETAIL_NOTE,
                      *entry->comments ? "By %s. Press ; for the comments." : "By %s", author);
    else if (*entry->comments)
        document_add(details, DETAIL_NOTE, "Press ; for the comments.");
}

/* Each collection has a bookmark, beside the one of the game as a whole. */
static char *bookmark_of(const Collection *collection)
{
    return g_strdup_printf("collection-%016" PRIx64, str_hash(collection->name));
}

Session *level_session_last(Store *store, const Collection *collection)
{
    g_autofree char *own = bookmark_of(collection);
    const char *const names[] = {sokoban_rules.name, own};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        Bookmark bookmark;
        g_autoptr(Session) last = bookmark_get(store, names[i], &bookmark)
                                      ? session_load(store, &sokoban_rules, bookmark.slot)
                                      : NULL;
        if (last && (names[i] == own || g_str_equal(document_get(&last->details, DETAIL_SOURCE, ""),
                                                    collection->name)))
            return g_steal_pointer(&last);
    }
    return NULL;
}

char *level_session_slot(const GameRules *rules, const Level *level)
{
    return g_strdup_printf("%s-%016" PRIx64, rules->name, level_fingerprint(level));
}

Session *level_session_open(Store *store, const Collection *collection, int number,
                            const Session *present)
{
    const Level *level = &collection->entries[number - 1].level;
    g_autofree char *slot = level_session_slot(&sokoban_rules, level);
    /* It may be this very level, with moves that are not yet saved. */
    if (present && present->slot && g_str_equal(present->slot, slot))
        session_save(store, present);
    Session *session = session_load(store, &sokoban_rules, slot);
    if (!session || game_is_won(session->game)) {
        g_autoptr(Session) won = session;
        session = session_new(sokoban_game_new(level, NULL), slot);
        if (won)
            session_succeed(session, won);
    }
    g_autofree char *bookmark = bookmark_of(collection);
    bookmark_set(store, bookmark, slot, "");
    document_free(&session->details);
    describe(&session->details, collection, number);
    return session;
}

static void recover_win(Store *store, SokobanProgress *progress, const char *slot)
{
    g_autofree char *name = g_build_filename("saves", slot, NULL);
    g_auto(Document) save = {0};
    if (!store_load(store, &save_format, name, &save) || !document_get(&save, SAVE_OVER, NULL))
        return;
    g_autoptr(Session) won = session_load(store, &sokoban_rules, slot);
    Level level;
    if (!won || !level_read(game_start(won->game), &level, NULL))
        return;
    g_auto(Text) steps = {0};
    for (size_t i = game_attempt_start(won->game); i < game_history_played(won->game); i++)
        text_add(&steps, game_history_entry(won->game, i));
    sokoban_progress_add(progress, &level, text_string(&steps), won->helped);
    level_free(&level);
}

void level_session_recover_wins(Store *store, SokobanProgress *progress)
{
    g_autofree char *folder = path_of_user(save_format.area, "saves");
    g_autoptr(GDir) saves = g_dir_open(folder, 0, NULL);
    for (const char *slot; saves && (slot = g_dir_read_name(saves));) {
        guint64 fingerprint = 0;
        if (g_str_has_prefix(slot, SLOT_PREFIX) &&
            g_ascii_string_to_unsigned(slot + strlen(SLOT_PREFIX), 16, 0, G_MAXUINT64, &fingerprint,
                                       NULL) &&
            !sokoban_progress_is_solved(progress, fingerprint))
            recover_win(store, progress, slot);
    }
    sokoban_progress_save(progress);
}

bool collection_holds_level(const Collection *collection, int number, uint64_t fingerprint)
{
    const CollectionEntry *entry = collection_playable(collection, number, NULL);
    return entry && level_fingerprint(&entry->level) == fingerprint;
}

int level_session_find(const Session *session, const Collection *collection)
{
    Level start;
    level_read(game_start(session->game), &start, NULL);
    const uint64_t fingerprint = level_fingerprint(&start);
    level_free(&start);
    if (collection_holds_level(collection, level_session_number(session), fingerprint))
        return level_session_number(session);
    for (int number = 1; number <= (int)collection->count; number++)
        if (collection_holds_level(collection, number, fingerprint))
            return number;
    return 0;
}

int collection_next_playable(const Collection *collection, int from, int direction)
{
    for (int number = from + direction; number >= 1 && number <= (int)collection->count;
         number += direction)
        if (!collection->entries[number - 1].problem)
            return number;
    return 0;
}

static int first_unsolved(const SokobanProgress *progress, const Collection *collection)
{
    int number = collection_next_playable(collection, 0, 1);
    while (number > 0 && sokoban_progress_is_solved(
                             progress, level_fingerprint(&collection->entries[number - 1].level)))
        number = collection_next_playable(collection, number, 1);
    return number > 0 ? number : collection_next_playable(collection, 0, 1);
}

int level_session_resume_at(const Session *last, const Collection *collection,
                            const SokobanProgress *progress)
{
    int number = last ? level_session_find(last, collection) : 0;
    if (number > 0 && game_is_won(last->game))
        number = collection_next_playable(collection, number, 1);
    if (number == 0)
        number = first_unsolved(progress, collection);
    return number > 0 ? number : 1; /* which then says why it cannot be played */
}

Collection *collection_of_level(const Level *level)
{
    Collection *single = collection_new("");
    collection_add(single, level, "");
    return single;
}
