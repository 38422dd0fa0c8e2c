#include "ui/sokoban/play/solutions.h"

#include "base/memory.h"
#include "base/str.h"
#include "play/sokoban/library.h"
#include "sokoban/formats/entries.h"
#include "ui/sokoban/play/replay_screen.h"
#include "ui/sokoban/play/shorten_screen.h"
#include "ui/widgets/file_picker.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

enum { EXCHANGE_SECONDS = 60 };

static void replay(void *owner, int index)
{
    Solutions *self = owner;
    const BestSolution *list[RECORD_SOLUTIONS];
    if (index >= 0 && index < (int)sokoban_record_list(current_record(self->current), list))
        replay_screen_open(self->current, list[index]->steps, list[index]->helped);
}

static void offer_replays(void *owner)
{
    Solutions *self = owner;
    const BestSolution *list[RECORD_SOLUTIONS];
    const size_t count = sokoban_record_list(current_record(self->current), list);
    if (count == 1) {
        replay(self, 0);
        return;
    }
    Dialog dialog = {.title = "Replay", .text = "Moves/pushes", .chosen = replay, .owner = self};
    for (size_t i = 0; i < count; i++) {
        snprintf(self->replay_labels[i], sizeof self->replay_labels[i], "%zu/%zu, %s",
                 list[i]->moves, list[i]->pushes, list[i]->helped ? "with help" : "your own");
        dialog.buttons[i] = (DialogButton){self->replay_labels[i], (Key)('1' + i)};
    }
    dialog_open(self->current->app, &dialog);
}

static void start_shortening(void *owner)
{
    const Solutions *self = owner;
    const char *title = current_detail(self->current, DETAIL_TITLE);
    shorten_screen_open(self->current->context, &self->current->start, title ? title : "",
                        snapshots_view(self->current->branches.snapshots));
}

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

static void read_file(void *task, Budget *budget)
{
    Exchange *exchange = task;
    exchange->collection = library_open(exchange->path, &exchange->error);
    if (exchange->collection)
        exchange->check = sokoban_check_solutions(exchange->collection, budget);
}

static void finish_import(void *owner, void *task)
{
    Solutions *self = owner;
    const Exchange *exchange = task;
    self->current->job = NULL;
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
    Solutions *self = owner;
    const Exchange exchange = {.path = g_strdup(path)};
    current_start_job(self->current, &type, self, g_memdup2(&exchange, sizeof exchange));
}

static void pick_import(void *owner)
{
    Solutions *self = owner;
    file_picker_open(self->current->app, &(FilePicker){.title = "Import solutions",
                                                       .kind = PICK_FILE,
                                                       .purpose = "solutions",
                                                       .picked = import_file,
                                                       .owner = self});
}

static void import_present_collection(void *owner)
{
    Solutions *self = owner;
    import_file(self, current_detail(self->current, DETAIL_SOURCE));
}

static void offer_import(void *owner)
{
    Solutions *self = owner;
    const Choice choices[] = {
        {{app_is_kiosk(self->current->app) ? NULL : "From a file", 'f'}, pick_import},
        {{current_detail(self->current, DETAIL_SOURCE) ? "From this collection" : NULL, 'c'},
         import_present_collection},
        {{"Cancel", 0}, NULL},
    };
    current_offer(
        self->current,
        (Dialog){.title = "Import solutions",
                 .text = "They count as won with help. You can also paste moves onto the board.",
                 .owner = self},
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
    Solutions *self = owner;
    const Exchange *exchange = task;
    const int levels = (int)exchange->collection->count;
    self->current->job = NULL;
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
static Collection *solved_levels(Solutions *self)
{
    if (self->navigation->collection)
        return sokoban_progress_export(self->current->context->progress,
                                       self->navigation->collection);
    g_autoptr(Collection) single = collection_of_level(&self->current->start);
    return sokoban_progress_export(self->current->context->progress, single);
}

static void start_export(void *owner)
{
    Solutions *self = owner;
    static const BackgroundType type = {{write_file, finish_export, free_exchange},
                                        "Writing the file.",
                                        EXCHANGE_SECONDS,
                                        .needs_position = false};
    const Exchange exchange = {.path = g_strdup(self->export_path),
                               .collection = solved_levels(self)};
    current_start_job(self->current, &type, self, g_memdup2(&exchange, sizeof exchange));
}

static void confirm_export(void *owner, const char *path)
{
    static const Choice choices[] = {{{"Keep it", 0}, NULL}, {{"Replace it", 'r'}, start_export}};
    Solutions *self = owner;
    str_replace(&self->export_path, path);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        current_offer(
            self->current,
            (Dialog){.title = "The file exists", .text = path, .tone = TONE_WARNING, .owner = self},
            choices, G_N_ELEMENTS(choices));
    else
        start_export(self);
}

static void pick_export(void *owner)
{
    Solutions *self = owner;
    g_autoptr(Collection) solved = solved_levels(self);
    if (solved->count == 0)
        app_notice(self->current->app, TONE_WARNING, "There is no solution to export yet.");
    else
        file_picker_open(self->current->app, &(FilePicker){.title = "Export solutions",
                                                           .kind = PICK_NEW_FILE,
                                                           .purpose = "solutions",
                                                           .name = "solutions.sok",
                                                           .picked = confirm_export,
                                                           .owner = self});
}

static void offer_export(void *owner)
{
    Solutions *self = owner;
    navigation_read(self->navigation, pick_export, self);
}

static void describe(const BestSolution *solution, Text *text)
{
    text_addf(text, "%zu move%s, %zu push%s\n%s", solution->moves, solution->moves == 1 ? "" : "s",
              solution->pushes, solution->pushes == 1 ? "" : "es",
              solution->helped ? "(with help)\n" : "");
}

void solutions_offer(Solutions *self)
{
    const LevelRecord *record = current_record(self->current);
    const bool has_two = record && !g_str_equal(record->by_moves.steps, record->by_pushes.steps);
    const Choice choices[] = {
        {{record ? "Replay" : NULL, 'v'}, offer_replays},
        {{record ? "Shorten" : NULL, 'z'}, start_shortening},
        {{"Import", 'i'}, offer_import},
        {{app_is_kiosk(self->current->app) ? NULL : "Export", 'e'}, offer_export},
    };
    g_auto(Text) text = {0};
    text_add(&text, record ? "The best so far:\n" : "You have not solved this level yet.");
    if (record)
        describe(&record->by_moves, &text);
    if (has_two)
        describe(&record->by_pushes, &text);
    current_offer(self->current,
                  (Dialog){.title = "Solutions", .text = text_string(&text), .owner = self},
                  choices, G_N_ELEMENTS(choices));
}
