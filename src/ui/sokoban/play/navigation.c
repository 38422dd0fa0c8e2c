#include "ui/sokoban/play/navigation.h"

#include "base/translate.h"
#include "play/sokoban/library.h"
#include "sokoban/formats/entries.h"
#include "ui/sokoban/browser/browser.h"
#include "ui/sokoban/editor/editor_screen.h"

#include <glib.h>
#include <math.h>

void navigation_begin(Navigation *self, Collection *collection, int number)
{
    Session *session = level_session_open(app_store(self->current->app), collection, number,
                                          puzzle_session(self->current->puzzle));
    if (collection != self->collection)
        collection_free(self->collection);
    self->collection = collection;
    current_begin(self->current, PLAY_COLLECTION, session);
}

static void take_collection(void *owner, void *task)
{
    Navigation *self = owner;
    LibraryRead *read = task;
    self->current->job = NULL;
    self->collection = g_steal_pointer(&read->collection);
    if (!self->collection)
        app_notice(self->current->app, TONE_WARNING, "%s", read->error.message);
    if (app_is_top(self->current->app, self->current->screen))
        self->when_read(self->reader);
}

void navigation_read(Navigation *self, Callback *then, void *owner)
{
    static const BackgroundType type = {{library_read_run, take_collection, library_read_free},
                                        N_("Reading the levels. Esc cancels."),
                                        INFINITY,
                                        .needs_position = true};
    const char *source = current_detail(self->current, DETAIL_SOURCE);
    self->when_read = then;
    self->reader = owner;
    if (self->collection || !source)
        then(owner);
    else if (!self->current->job || self->current->job_type != &type)
        current_start_job(self->current, &type, self, library_read_new(source));
}

/* The current level's number in the collection, or 0. */
static int find_current(const Navigation *self)
{
    return self->collection
               ? level_session_find(puzzle_session(self->current->puzzle), self->collection)
               : 0;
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
    if (self->collection && collection_playable(self->collection, number, NULL) &&
        !collection_holds_level(self->collection, number, self->current->fingerprint))
        navigation_begin(self, self->collection, number);
}

void navigation_tick(Navigation *self)
{
    if (!self->expects_edits || !app_is_top(self->current->app, self->current->screen))
        return;
    self->expects_edits = false;
    if (!self->collection || !has_changed(&self->file, self->collection->name))
        return;
    Session *session = puzzle_session(self->current->puzzle);
    const int number = find_current(self);
    g_clear_pointer(&self->collection, collection_free);
    if (number > 0) {
        document_set_int(&session->details, DETAIL_NUMBER, number);
        navigation_read(self, begin_edited_level, self);
    }
}

static void expect_edits(Navigation *self)
{
    if (self->collection && library_is_players(self->collection) &&
        stat(self->collection->name, &self->file) == 0)
        self->expects_edits = true;
}

static void take_picked_level(void *owner, int number)
{
    Navigation *self = owner;
    navigation_begin(self, self->collection, number);
}

void navigation_browse(void *owner)
{
    Navigation *self = owner;
    expect_edits(self);
    if (self->collection)
        browser_open_levels(self->current->context,
                            &(GridSetup){.open = self->collection,
                                         .number = MAX(find_current(self), 1),
                                         .picked = take_picked_level,
                                         .owner = self});
    else
        browser_open(self->current->context, BROWSE_TO_PLAY);
}

void navigation_edit(void *owner)
{
    Navigation *self = owner;
    const int number = find_current(self);
    g_autoptr(Collection) single = collection_of_level(&self->current->start);
    Error error;
    expect_edits(self);
    if (!editor_screen_open_level(self->current->context, number > 0 ? self->collection : single,
                                  MAX(number, 1), &error))
        app_notice(self->current->app, TONE_BAD, "%s", error.message);
}

static void step_to_level(Navigation *self, int direction)
{
    const Collection *collection = self->collection;
    if (!collection) {
        if (!current_detail(self->current, DETAIL_SOURCE))
            app_notice(self->current->app, TONE_WARNING,
                       _("This level is in no collection. Press %s for the others."),
                       app_key_name(self->current->app, "levels", 'b').text);
        return;
    }
    const Session *session = puzzle_session(self->current->puzzle);
    int from = find_current(self);
    if (from == 0)
        from = MIN(level_session_number(session), (int)collection->count + 1);
    const int number = collection_next_playable(collection, from, direction);
    if (number > 0)
        navigation_begin(self, self->collection, number);
    const CollectionEntry *skipped = collection_entry(collection, from + direction, NULL);
    if (skipped && skipped->problem)
        app_notice(self->current->app, TONE_WARNING, _("Level %d cannot be played: %s."),
                   from + direction, skipped->problem);
    else if (number == 0)
        app_notice(self->current->app, TONE_PLAIN,
                   direction > 0 ? _("This is the last level. Press %s for other collections.")
                                 : _("This is the first level. Press %s for other collections."),
                   app_key_name(self->current->app, "levels", 'b').text);
}

void navigation_next(void *owner)
{
    step_to_level(owner, 1);
}

void navigation_previous(void *owner)
{
    step_to_level(owner, -1);
}
