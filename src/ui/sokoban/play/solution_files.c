#include "ui/sokoban/play/solution_files.h"

#include "base/file.h"
#include "base/str.h"
#include "play/sokoban/exchange.h"
#include "play/sokoban/library.h"
#include "ui/widgets/file_picker.h"

#include <glib.h>
#include <stdlib.h>

enum { EXCHANGE_SECONDS = 60 };

typedef struct {
    char *path;
    Collection *collection;
    SolutionCheck check;
    bool succeeded;
    Dropped dropped;
    Error error;
} Exchange;

static void free_exchange(void *task)
{
    Exchange *exchange = task;
    collection_free(exchange->collection);
    free(exchange->path);
    free(exchange);
}

static Exchange *exchange_new(const char *path, Collection *collection)
{
    Exchange *exchange = g_new0(Exchange, 1);
    exchange->path = g_strdup(path);
    exchange->collection = collection;
    return exchange;
}

static void read_file(void *task, Budget *budget)
{
    Exchange *exchange = task;
    exchange->collection = library_open(exchange->path, &exchange->error);
    if (exchange->collection)
        exchange->check = sokoban_check_solutions(exchange->collection, budget);
}

static void finish_import(void *owner, void *task)
{
    SolutionFiles *self = owner;
    const Exchange *exchange = task;
    background_end(self->background);
    if (!exchange->collection) {
        app_notice(self->current->app, TONE_BAD, "%s", exchange->error.message);
        return;
    }
    const SolutionCheck *check = &exchange->check;
    const int solutions = (int)check->solutions;
    const size_t bests =
        sokoban_progress_import(self->current->context->progress, exchange->collection);
    if (check->refused > 0)
        app_notice(self->current->app, TONE_WARNING, "Imported %d solution%s and left out %zu. %s",
                   solutions, str_plural(solutions), check->refused, check->first_refusal.message);
    else if (solutions > 0)
        app_notice(self->current->app, TONE_GOOD, "Imported %d solution%s; %zu beat what you had.",
                   solutions, str_plural(solutions), bests);
    else
        app_notice(self->current->app, TONE_WARNING, "There are no solutions in it.");
}

static void import_file(void *owner, const char *path)
{
    static const BackgroundType type = {{read_file, finish_import, free_exchange},
                                        "Reading the file.",
                                        EXCHANGE_SECONDS,
                                        .needs_position = false};
    SolutionFiles *self = owner;
    background_start(self->background, &type, self, exchange_new(path, NULL));
}

static void pick_import(void *owner)
{
    SolutionFiles *self = owner;
    file_picker_open(self->current->app, &(FilePicker){.title = "Import solutions",
                                                       .kind = PICK_FILE,
                                                       .purpose = "solutions",
                                                       .picked = import_file,
                                                       .owner = self});
}

static void import_present_collection(void *owner)
{
    SolutionFiles *self = owner;
    import_file(self, current_detail(self->current, DETAIL_SOURCE));
}

void solution_files_import(SolutionFiles *self)
{
    const Choice choices[] = {
        {{app_is_kiosk(self->current->app) ? NULL : "From a file", 'f'}, pick_import},
        {{current_detail(self->current, DETAIL_SOURCE) ? "From this collection" : NULL, 'c'},
         import_present_collection},
        {{"Cancel", 0}, NULL},
    };
    choices_offer(
        &self->choices, self->current->app, self,
        (Dialog){.title = "Import solutions",
                 .text = "They count as won with help. You can also paste moves onto the board."},
        choices, G_N_ELEMENTS(choices));
}

static void write_file(void *task, Budget *budget)
{
    (void)budget;
    Exchange *exchange = task;
    exchange->succeeded = collection_write(exchange->collection, exchange->path, &exchange->dropped,
                                           &exchange->error);
}

static void finish_export(void *owner, void *task)
{
    SolutionFiles *self = owner;
    const Exchange *exchange = task;
    const int levels = (int)exchange->collection->count;
    background_end(self->background);
    if (!exchange->succeeded)
        app_notice(self->current->app, TONE_BAD, "%s", exchange->error.message);
    else if (exchange->dropped.move_lists > 0)
        app_notice(self->current->app, TONE_WARNING,
                   "That format holds no solutions. Export to .sok.");
    else
        app_notice(self->current->app, TONE_GOOD, "Exported the solutions of %d level%s to %s",
                   levels, str_plural(levels), exchange->path);
}

/* The solved levels of the present collection, or else just this level. */
static Collection *solved_levels(SolutionFiles *self)
{
    if (self->source->collection)
        return sokoban_progress_export(self->current->context->progress, self->source->collection);
    Collection *single = collection_of_level(&self->current->start);
    Collection *solved = sokoban_progress_export(self->current->context->progress, single);
    collection_free(single);
    return solved;
}

static void start_export(void *owner)
{
    SolutionFiles *self = owner;
    static const BackgroundType type = {{write_file, finish_export, free_exchange},
                                        "Writing the file.",
                                        EXCHANGE_SECONDS,
                                        .needs_position = false};
    background_start(self->background, &type, self,
                     exchange_new(self->export_path, solved_levels(self)));
}

static void confirm_export(void *owner, const char *path)
{
    static const Choice choices[] = {{{"Keep it", 0}, NULL}, {{"Replace it", 'r'}, start_export}};
    SolutionFiles *self = owner;
    str_replace(&self->export_path, path);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        choices_offer(&self->choices, self->current->app, self,
                      (Dialog){.title = "The file exists", .text = path, .tone = TONE_WARNING},
                      choices, G_N_ELEMENTS(choices));
    else
        start_export(self);
}

static void pick_export(void *owner)
{
    SolutionFiles *self = owner;
    Collection *solved = solved_levels(self);
    if (solved->count == 0)
        app_notice(self->current->app, TONE_WARNING, "There is no solution to export yet.");
    else
        file_picker_open(self->current->app, &(FilePicker){.title = "Export solutions",
                                                           .kind = PICK_NEW_FILE,
                                                           .purpose = "solutions",
                                                           .name = "solutions.sok",
                                                           .picked = confirm_export,
                                                           .owner = self});
    collection_free(solved);
}

void solution_files_export(SolutionFiles *self)
{
    level_source_read(self->source, pick_export, self);
}

void solution_files_free(SolutionFiles *self)
{
    free(self->export_path);
}
