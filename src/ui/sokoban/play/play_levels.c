/* Which level is played: opening collections, resuming, and going from level to level. */
#include "ui/sokoban/play/play_state.h"

#include "base/utf8.h"
#include "play/sokoban/library.h"
#include "ui/sokoban/browser/browser.h"
#include "ui/sokoban/editor/editor_screen.h"

#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NOTE = 78 };

static int number_of(const Session *session)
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
        document_addf(details, DETAIL_NOTE, "By %s", author);
}

/* Each level has a save of its own, named by its content. */
static void begin_level(SokobanPlay *play, Collection *collection, int number)
{
    Store *store = app_store(play->app);
    const Level *level = &collection->entries[number - 1].level;
    char *slot = g_strdup_printf("sokoban-%016" PRIx64, level_fingerprint(level));
    /* It may be this very level, with moves that are not yet saved. */
    const Session *present = puzzle_session(play->puzzle);
    if (present && present->slot && g_str_equal(present->slot, slot))
        session_save(store, present);
    Session *session = session_load(store, &sokoban_rules, slot);
    if (!session || game_is_won(session->game)) {
        session_free(session);
        session = session_new(sokoban_game_new(level, NULL), slot);
    }
    free(slot);
    document_free(&session->details);
    describe(&session->details, collection, number);
    play_begin(play, session, collection);
}

static bool holds_level(const Collection *collection, int number, uint64_t fingerprint)
{
    const CollectionEntry *entry = collection_playable(collection, number, NULL);
    return entry && level_fingerprint(&entry->level) == fingerprint;
}

/* The file may have changed since the game was saved. 0 if the level is no longer in it. */
static int find_level(const Collection *collection, const Session *session)
{
    Level start;
    level_read(game_start(session->game), &start, NULL);
    const uint64_t fingerprint = level_fingerprint(&start);
    level_free(&start);
    if (holds_level(collection, number_of(session), fingerprint))
        return number_of(session);
    for (int number = 1; number <= (int)collection->count; number++)
        if (holds_level(collection, number, fingerprint))
            return number;
    return 0;
}

/* 0 if there is none. */
static int next_playable(const Collection *collection, int from, int direction)
{
    for (int number = from + direction; number >= 1 && number <= (int)collection->count;
         number += direction)
        if (!collection->entries[number - 1].problem)
            return number;
    return 0;
}

static int first_unsolved(Store *store, const Collection *collection)
{
    SokobanProgress *progress = sokoban_progress_open(store);
    int number = next_playable(collection, 0, 1);
    while (number > 0 && sokoban_progress_is_solved(
                             progress, level_fingerprint(&collection->entries[number - 1].level)))
        number = next_playable(collection, number, 1);
    sokoban_progress_close(progress);
    return number > 0 ? number : next_playable(collection, 0, 1);
}

static int where_left_off(App *app, const Collection *collection)
{
    Session *last = puzzle_load_last(app, &sokoban_rules);
    int number = 0;
    if (last && g_str_equal(document_get(&last->details, DETAIL_SOURCE, ""), collection->name))
        number = find_level(collection, last);
    if (number > 0 && game_is_won(last->game))
        number = next_playable(collection, number, 1);
    session_free(last);
    if (number == 0)
        number = first_unsolved(app_store(app), collection);
    return number > 0 ? number : 1; /* which then says why it cannot be played */
}

static void report_bad_levels(App *app, const Collection *collection)
{
    for (size_t i = 0; i < collection->count; i++) {
        if (collection->entries[i].problem) {
            app_notice(app, TONE_WARNING, "Level %zu cannot be played: %s.", i + 1,
                       collection->entries[i].problem);
            return;
        }
    }
}

bool sokoban_screen_open(App *app, Collection *collection, int number, Error *error)
{
    const int chosen = number > 0 ? number : where_left_off(app, collection);
    if (!collection_playable(collection, chosen, error)) {
        collection_free(collection);
        return false;
    }
    library_remember(app_store(app), collection);
    begin_level(play_find_or_open(app), collection, chosen);
    if (number == 0)
        report_bad_levels(app, collection);
    return true;
}

bool sokoban_screen_open_source(App *app, const char *source, int number, Error *error)
{
    Session *last = source ? NULL : puzzle_load_last(app, &sokoban_rules);
    if (!source)
        source = last ? document_get(&last->details, DETAIL_SOURCE, LIBRARY_FIRST) : LIBRARY_FIRST;
    Collection *collection = library_open(source, error);
    session_free(last);
    return collection && sokoban_screen_open(app, collection, number, error);
}

/* A game under way needs no level file, so it starts at once and outlives its file. */
void sokoban_screen_resume(App *app)
{
    Session *last = puzzle_load_last(app, &sokoban_rules);
    if (last &&
        (!game_is_won(last->game) || document_get(&last->details, DETAIL_DIFFICULTY, NULL))) {
        play_begin(play_find_or_open(app), last, NULL);
        return;
    }
    session_free(last);
    Error error;
    if (!sokoban_screen_open_source(app, NULL, 0, NULL) &&
        !sokoban_screen_open_source(app, LIBRARY_FIRST, 0, &error))
        dialog_show_error(app, "No levels", &error);
}

static bool has_changed(const struct stat *before, const char *path)
{
    struct stat now;
    return stat(path, &now) == 0 &&
           (now.st_ino != before->st_ino || now.st_mtim.tv_sec != before->st_mtim.tv_sec ||
            now.st_mtim.tv_nsec != before->st_mtim.tv_nsec);
}

static void begin_edited_level(SokobanPlay *play)
{
    const int number = number_of(puzzle_session(play->puzzle));
    if (play->collection && collection_playable(play->collection, number, NULL) &&
        !holds_level(play->collection, number, play->fingerprint))
        begin_level(play, play->collection, number);
}

/* Runs before each frame until the screen is on top again. */
void play_take_up_edits(void *data)
{
    SokobanPlay *play = data;
    if (!play->expects_edits || !app_is_top(play->app, play))
        return;
    play->expects_edits = false;
    if (!play->collection || !has_changed(&play->file, play->collection->name))
        return;
    Session *session = puzzle_session(play->puzzle);
    const int number = find_level(play->collection, session);
    collection_free(play->collection);
    play->collection = NULL;
    if (number > 0) {
        document_set_int(&session->details, DETAIL_NUMBER, number);
        play_with_collection(play, begin_edited_level);
    }
}

static void expect_edits(SokobanPlay *play)
{
    if (play->collection && library_is_players(play->collection) &&
        stat(play->collection->name, &play->file) == 0)
        play->expects_edits = true;
}

static void take_picked_level(void *owner, int number)
{
    SokobanPlay *play = owner;
    Error error;
    if (collection_playable(play->collection, number, &error))
        begin_level(play, play->collection, number);
    else
        app_notice(play->app, TONE_WARNING, "%s", error.message);
}

void play_browse(SokobanPlay *play)
{
    const Collection *collection = play->collection;
    expect_edits(play);
    if (collection)
        browser_open_levels(play->app, collection,
                            MAX(find_level(collection, puzzle_session(play->puzzle)), 1),
                            take_picked_level, play);
    else
        browser_open(play->app);
}

void play_edit(SokobanPlay *play)
{
    const Collection *collection = play->collection;
    const int number = collection ? find_level(collection, puzzle_session(play->puzzle)) : 0;
    Collection *single = play_collection_of(&play->start);
    Error error;
    expect_edits(play);
    if (!editor_screen_open_level(play->app, number > 0 ? collection : single, MAX(number, 1),
                                  &error))
        app_notice(play->app, TONE_BAD, "%s", error.message);
    collection_free(single);
}

Collection *play_collection_of(const Level *level)
{
    Collection *single = collection_new("");
    collection_add(single, level, "");
    return single;
}

static void turn_page(SokobanPlay *play, int direction)
{
    const Collection *collection = play->collection;
    if (!collection) {
        if (!play_detail(play, DETAIL_SOURCE))
            app_notice(play->app, TONE_WARNING,
                       "This level is in no collection. Press b for the others.");
        return;
    }
    const Session *session = puzzle_session(play->puzzle);
    int from = find_level(collection, session);
    if (from == 0)
        from = MIN(number_of(session), (int)collection->count + 1);
    const int number = next_playable(collection, from, direction);
    if (number > 0)
        begin_level(play, play->collection, number);
    const CollectionEntry *skipped = collection_entry(collection, from + direction, NULL);
    if (skipped && skipped->problem)
        app_notice(play->app, TONE_WARNING, "Level %d cannot be played: %s.", from + direction,
                   skipped->problem);
    else if (number == 0)
        app_notice(play->app, TONE_PLAIN, "This is the %s level. Press b for other collections.",
                   direction > 0 ? "last" : "first");
}

void play_next_level(SokobanPlay *play)
{
    turn_page(play, 1);
}

void play_previous_level(SokobanPlay *play)
{
    turn_page(play, -1);
}
