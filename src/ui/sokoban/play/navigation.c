#include "ui/sokoban/play/navigation.h"

#include "play/sokoban/library.h"
#include "ui/sokoban/browser/browser.h"
#include "ui/sokoban/editor/editor_screen.h"

#include <glib.h>

void navigation_begin(Navigation *self, Collection *collection, int number)
{
    Session *session = level_session_open(app_store(self->current->app), collection, number,
                                          puzzle_session(self->current->puzzle));
    level_source_set(self->source, collection);
    current_begin(self->current, PLAY_COLLECTION, session);
}

static bool has_changed(const struct stat *before, const char *path)
{
    struct stat now;
    return stat(path, &now) == 0 &&
           (now.st_ino != before->st_ino || now.st_mtim.tv_sec != before->st_mtim.tv_sec ||
            now.st_mtim.tv_nsec != before->st_mtim.tv_nsec);
}

static void begin_edited_level(void *owner)
{
    Navigation *self = owner;
    const int number = level_session_number(puzzle_session(self->current->puzzle));
    if (self->source->collection && collection_playable(self->source->collection, number, NULL) &&
        !collection_holds_level(self->source->collection, number, self->current->fingerprint))
        navigation_begin(self, self->source->collection, number);
}

void navigation_tick(Navigation *self)
{
    if (!self->expects_edits || !current_is_on_top(self->current))
        return;
    self->expects_edits = false;
    if (!self->source->collection || !has_changed(&self->file, self->source->collection->name))
        return;
    Session *session = puzzle_session(self->current->puzzle);
    const int number = level_session_find(session, self->source->collection);
    level_source_set(self->source, NULL);
    if (number > 0) {
        document_set_int(&session->details, DETAIL_NUMBER, number);
        level_source_read(self->source, begin_edited_level, self);
    }
}

static void expect_edits(Navigation *self)
{
    if (self->source->collection && library_is_players(self->source->collection) &&
        stat(self->source->collection->name, &self->file) == 0)
        self->expects_edits = true;
}

static void take_picked_level(void *owner, int number)
{
    Navigation *self = owner;
    Error error;
    if (collection_playable(self->source->collection, number, &error))
        navigation_begin(self, self->source->collection, number);
    else
        app_notice(self->current->app, TONE_WARNING, "%s", error.message);
}

void navigation_browse(void *owner)
{
    Navigation *self = owner;
    const Collection *collection = self->source->collection;
    expect_edits(self);
    if (collection)
        browser_open_levels(
            self->current->context, collection,
            MAX(level_session_find(puzzle_session(self->current->puzzle), collection), 1),
            take_picked_level, self);
    else
        browser_open(self->current->context, BROWSE_TO_PLAY);
}

void navigation_edit(void *owner)
{
    Navigation *self = owner;
    const Collection *collection = self->source->collection;
    const int number =
        collection ? level_session_find(puzzle_session(self->current->puzzle), collection) : 0;
    Collection *single = collection_of_level(&self->current->start);
    Error error;
    expect_edits(self);
    if (!editor_screen_open_level(self->current->context, number > 0 ? collection : single,
                                  MAX(number, 1), &error))
        app_notice(self->current->app, TONE_BAD, "%s", error.message);
    collection_free(single);
}

static void step_to_level(Navigation *self, int direction)
{
    const Collection *collection = self->source->collection;
    if (!collection) {
        if (!current_detail(self->current, DETAIL_SOURCE))
            app_notice(self->current->app, TONE_WARNING,
                       "This level is in no collection. Press b for the others.");
        return;
    }
    const Session *session = puzzle_session(self->current->puzzle);
    int from = level_session_find(session, collection);
    if (from == 0)
        from = MIN(level_session_number(session), (int)collection->count + 1);
    const int number = collection_next_playable(collection, from, direction);
    if (number > 0)
        navigation_begin(self, self->source->collection, number);
    const CollectionEntry *skipped = collection_entry(collection, from + direction, NULL);
    if (skipped && skipped->problem)
        app_notice(self->current->app, TONE_WARNING, "Level %d cannot be played: %s.",
                   from + direction, skipped->problem);
    else if (number == 0)
        app_notice(self->current->app, TONE_PLAIN,
                   "This is the %s level. Press b for other collections.",
                   direction > 0 ? "last" : "first");
}

void navigation_next(void *owner)
{
    step_to_level(owner, 1);
}

void navigation_previous(void *owner)
{
    step_to_level(owner, -1);
}
