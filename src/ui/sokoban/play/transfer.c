#include "ui/sokoban/play/transfer.h"

#include "base/memory.h"
#include "base/str.h"
#include "base/translate.h"
#include "play/sokoban/export.h"
#include "play/sokoban/library.h"
#include "sokoban/formats/entries.h"
#include "ui/widgets/file_picker.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

enum { EXCHANGE_SECONDS = 60 };
static const double slice_seconds = 0.015;

typedef struct {
    char *path;
    Store *store; /* which outlives every job */
    Collection *collection;
    Import *import;
    bool succeeded;
    Error error;
} Exchange;

static void free_exchange(void *task)
{
    Exchange *exchange = task;
    collection_free(exchange->collection);
    import_free(exchange->import);
    free(exchange->path);
    free(exchange);
}

static void read_file(void *task, Budget *budget)
{
    Exchange *exchange = task;
    Collection *collection = library_open(exchange->path, &exchange->error);
    if (collection)
        exchange->import = import_check(collection, budget);
}

static bool apply_for(const Transfer *self, double seconds)
{
    const CurrentLevel *current = self->current;
    const ImportTarget to = {app_store(current->app), current->context->progress, self->is_mine,
                             &current->start};
    snapshots_save(current->branches.snapshots);
    const bool is_whole = import_apply_part(self->arriving, &to, seconds);
    snapshots_refresh(current->branches.snapshots);
    return is_whole;
}

static void report_import(const CurrentLevel *current, const Import *import)
{
    if (import->refusals->len == 0) {
        app_notice(current->app, TONE_GOOD,
                   _("Imported solutions: %zu (new bests: %zu). Snapshots and saved games: %zu."),
                   import->solutions, import->bests, import->snapshots + import->games);
        return;
    }
    g_autofree char *text =
        g_strdup_printf(_("Imported solutions: %zu\nSnapshots and saved games: %zu\nLeft out: %u. "
                          "The first:\n\n%s"),
                        import->solutions, import->snapshots + import->games, import->refusals->len,
                        (const char *)import->refusals->pdata[0]);
    dialog_open(current->app, &(Dialog){.title = _("Import"), .text = text, .tone = TONE_WARNING});
}

/* The progress belongs to the loop, so the import goes into it a slice at a time, between keys. */
static void continue_import(void *owner)
{
    Transfer *self = owner;
    App *app = self->current->app;
    if (!apply_for(self, slice_seconds)) {
        app_notice(app, TONE_PLAIN, _("Importing: %zu of %u."), self->arriving->applied,
                   self->arriving->lines->len);
        timer_start(&self->next_slice, app_events(app), 0, continue_import, self);
        return;
    }
    g_autoptr(Import) import = g_steal_pointer(&self->arriving);
    report_import(self->current, import);
}

/* For when it cannot go on in slices: no import is left half done. */
static void complete_import(Transfer *self)
{
    timer_stop(&self->next_slice);
    if (self->arriving)
        apply_for(self, INFINITY);
    g_clear_pointer(&self->arriving, import_free);
}

static void take_import(Transfer *self, bool mine)
{
    complete_import(self);
    self->arriving = g_steal_pointer(&self->import);
    self->is_mine = mine;
    continue_import(self);
}

static void take_as_own(void *owner)
{
    take_import(owner, true);
}

static void take_as_help(void *owner)
{
    take_import(owner, false);
}

static void finish_import(void *owner, void *task)
{
    const Choice choices[] = {{{_("Someone else's"), 's'}, take_as_help},
                              {{_("My own"), 'o'}, take_as_own},
                              {{_("Cancel"), 0}, NULL}};
    Transfer *self = owner;
    Exchange *exchange = task;
    self->current->job = NULL;
    import_free(self->import);
    self->import = g_steal_pointer(&exchange->import);
    if (!self->import)
        app_notice(self->current->app, TONE_BAD, "%s", exchange->error.message);
    else if (self->import->lines->len == 0 && self->import->refusals->len == 0)
        app_notice(self->current->app, TONE_WARNING, _("There are no solutions in it."));
    else if (self->import->lines->len == 0 || !library_is_players(self->import->collection))
        take_as_help(self);
    else
        current_offer(self->current,
                      (Dialog){.title = _("Whose work is this?"),
                               .text = _("Someone else's counts as won with help. So does all that "
                                         "the file marks as helped or optimised."),
                               .owner = self},
                      choices, G_N_ELEMENTS(choices));
}

static void import_file(void *owner, const char *path)
{
    static const BackgroundType type = {{read_file, finish_import, free_exchange},
                                        N_("Reading the file. Esc cancels."),
                                        EXCHANGE_SECONDS,
                                        .needs_position = false};
    Transfer *self = owner;
    const Exchange exchange = {.path = g_strdup(path)};
    current_start_job(self->current, &type, self, g_memdup2(&exchange, sizeof exchange));
}

static void pick_import(void *owner)
{
    Transfer *self = owner;
    file_picker_open(self->current->app, &(FilePicker){.title = _("Import solutions"),
                                                       .kind = PICK_FILE,
                                                       .purpose = "solutions",
                                                       .picked = import_file,
                                                       .owner = self});
}

static void import_present_collection(void *owner)
{
    Transfer *self = owner;
    import_file(self, current_detail(self->current, DETAIL_SOURCE));
}

void transfer_offer_import(Transfer *self)
{
    const Choice choices[] = {
        {{app_is_kiosk(self->current->app) ? NULL : _("From a file"), 'f'}, pick_import},
        {{current_detail(self->current, DETAIL_SOURCE) ? _("From this collection") : NULL, 'c'},
         import_present_collection},
        {{_("Cancel"), 0}, NULL},
    };
    current_offer(
        self->current,
        (Dialog){
            .title = _("Import solutions"),
            .text =
                _("Snapshots and saved games come too. You can also paste moves onto the board."),
            .owner = self},
        choices, G_N_ELEMENTS(choices));
}

static void write_file(void *task, Budget *budget)
{
    (void)budget;
    Exchange *exchange = task;
    exchange->succeeded =
        collection_write(exchange->collection, exchange->path, NULL, &exchange->error);
}

static void finish_export(void *owner, void *task)
{
    Transfer *self = owner;
    const Exchange *exchange = task;
    const int levels = (int)exchange->collection->count;
    self->current->job = NULL;
    if (!exchange->succeeded)
        app_notice(self->current->app, TONE_BAD, "%s", exchange->error.message);
    else
        app_notice(self->current->app, TONE_GOOD,
                   P_("Exported your work on %d level to %s",
                      "Exported your work on %d levels to %s", levels),
                   levels, exchange->path);
}

static void start_export(void *owner)
{
    Transfer *self = owner;
    static const BackgroundType type = {{write_file, finish_export, free_exchange},
                                        N_("Writing the file. Esc cancels."),
                                        EXCHANGE_SECONDS,
                                        .needs_position = false};
    const Exchange exchange = {.path = g_strdup(self->export_path),
                               .collection = g_steal_pointer(&self->work)};
    current_start_job(self->current, &type, self, g_memdup2(&exchange, sizeof exchange));
}

static void confirm_export(void *owner, const char *path)
{
    const Choice choices[] = {{{_("Keep it"), 'n'}, NULL}, {{_("Replace it"), 'y'}, start_export}};
    Transfer *self = owner;
    str_replace(&self->export_path, path);
    Error error;
    if (!export_check_path(path, self->navigation->collection, &error))
        app_notice(self->current->app, TONE_BAD, "%s", error.message);
    else if (g_file_test(path, G_FILE_TEST_EXISTS))
        current_offer(
            self->current,
            (Dialog){
                .title = _("The file exists"), .text = path, .tone = TONE_WARNING, .owner = self},
            choices, G_N_ELEMENTS(choices));
    else
        start_export(self);
}

/* Turns a collection into the work on it. */
static void gather_work(void *task, Budget *budget)
{
    Exchange *exchange = task;
    g_autoptr(Collection) levels = exchange->collection;
    SokobanProgress *progress = sokoban_progress_open(exchange->store);
    exchange->collection = export_collection(exchange->store, progress, levels, budget);
    sokoban_progress_close(progress);
}

static void pick_export(void *owner, void *task)
{
    Transfer *self = owner;
    Exchange *exchange = task;
    self->current->job = NULL;
    collection_free(self->work);
    self->work = g_steal_pointer(&exchange->collection);
    if (!self->work || !app_is_top(self->current->app, self->current->screen))
        app_notice(self->current->app, TONE_PLAIN, _("Cancelled."));
    else if (self->work->count == 0)
        app_notice(self->current->app, TONE_WARNING, _("There is nothing to export yet."));
    else
        file_picker_open(self->current->app, &(FilePicker){.title = _("Export solutions"),
                                                           .kind = PICK_NEW_FILE,
                                                           .purpose = "solutions",
                                                           .name = "solutions.sok",
                                                           .picked = confirm_export,
                                                           .owner = self});
}

void transfer_offer_export(Transfer *self)
{
    static const BackgroundType type = {{gather_work, pick_export, free_exchange},
                                        N_("Reading the levels. Esc cancels."),
                                        INFINITY,
                                        .needs_position = true};
    CurrentLevel *current = self->current;
    const Collection *collection = self->navigation->collection;
    complete_import(self);
    session_save(app_store(current->app), puzzle_session(current->puzzle));
    snapshots_save(current->branches.snapshots);
    const Exchange exchange = {.store = app_store(current->app),
                               .collection = collection ? export_copy_levels(collection)
                                                        : collection_of_level(&current->start)};
    current_start_job(current, &type, self, g_memdup2(&exchange, sizeof exchange));
}

void transfer_free(Transfer *self)
{
    complete_import(self);
    import_free(self->import);
    collection_free(self->work);
    g_free(self->export_path);
}
