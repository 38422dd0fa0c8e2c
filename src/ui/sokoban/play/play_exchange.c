/* Importing solutions from level files, and exporting the player's best. */
#include "ui/sokoban/play/play_state.h"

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
    SokobanPlay *play = owner;
    const Exchange *exchange = task;
    play_end_errand(play);
    if (!exchange->collection) {
        app_notice(play->app, TONE_BAD, "%s", exchange->error.message);
        return;
    }
    const SolutionCheck *check = &exchange->check;
    const int solutions = (int)check->solutions;
    const size_t bests = sokoban_progress_import(play->progress, exchange->collection);
    if (check->refused > 0)
        app_notice(play->app, TONE_WARNING, "Imported %d solution%s and left out %zu. %s",
                   solutions, str_plural(solutions), check->refused, check->first_refusal.message);
    else if (solutions > 0)
        app_notice(play->app, TONE_GOOD, "Imported %d solution%s; %zu beat what you had.",
                   solutions, str_plural(solutions), bests);
    else
        app_notice(play->app, TONE_WARNING, "There are no solutions in it.");
}

static void import_file(void *owner, const char *path)
{
    static const JobType type = {read_file, finish_import, free_exchange};
    play_start_errand(owner, "Reading the file.", &type, exchange_new(path, NULL),
                      EXCHANGE_SECONDS);
}

static void pick_import(SokobanPlay *play)
{
    file_picker_open(play->app, &(FilePicker){.title = "Import solutions",
                                              .kind = PICK_FILE,
                                              .purpose = "solutions",
                                              .picked = import_file,
                                              .owner = play});
}

static void import_present_collection(SokobanPlay *play)
{
    import_file(play, play_detail(play, DETAIL_SOURCE));
}

void play_offer_import(SokobanPlay *play)
{
    const Offer offers[] = {
        {{app_is_kiosk(play->app) ? NULL : "From a file", 'f'}, pick_import},
        {{play_detail(play, DETAIL_SOURCE) ? "From this collection" : NULL, 'c'},
         import_present_collection},
        {{"Cancel", 0}, NULL},
    };
    play_offer(
        play,
        (Dialog){.title = "Import solutions",
                 .text = "They count as won with help. You can also paste moves onto the board."},
        offers, G_N_ELEMENTS(offers));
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
    SokobanPlay *play = owner;
    const Exchange *exchange = task;
    const int levels = (int)exchange->collection->count;
    play_end_errand(play);
    if (!exchange->succeeded)
        app_notice(play->app, TONE_BAD, "%s", exchange->error.message);
    else if (exchange->dropped.move_lists > 0)
        app_notice(play->app, TONE_WARNING, "That format holds no solutions. Export to .sok.");
    else
        app_notice(play->app, TONE_GOOD, "Exported the solutions of %d level%s to %s", levels,
                   str_plural(levels), exchange->path);
}

/* The solved levels of the present collection, or else just this level. */
static Collection *solved_levels(SokobanPlay *play)
{
    if (play->collection)
        return sokoban_progress_export(play->progress, play->collection);
    Collection *single = play_collection_of(&play->start);
    Collection *solved = sokoban_progress_export(play->progress, single);
    collection_free(single);
    return solved;
}

static void start_export(SokobanPlay *play)
{
    static const JobType type = {write_file, finish_export, free_exchange};
    play_start_errand(play, "Writing the file.", &type,
                      exchange_new(play->export_path, solved_levels(play)), EXCHANGE_SECONDS);
}

static void confirm_export(void *owner, const char *path)
{
    static const Offer offers[] = {{{"Keep it", 0}, NULL}, {{"Replace it", 'r'}, start_export}};
    SokobanPlay *play = owner;
    str_replace(&play->export_path, path);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        play_offer(play, (Dialog){.title = "The file exists", .text = path, .tone = TONE_WARNING},
                   offers, G_N_ELEMENTS(offers));
    else
        start_export(play);
}

void play_offer_export(SokobanPlay *play)
{
    Collection *solved = solved_levels(play);
    if (solved->count == 0)
        app_notice(play->app, TONE_WARNING, "There is no solution to export yet.");
    else
        file_picker_open(play->app, &(FilePicker){.title = "Export solutions",
                                                  .kind = PICK_NEW_FILE,
                                                  .purpose = "solutions",
                                                  .name = "solutions.sok",
                                                  .picked = confirm_export,
                                                  .owner = play});
    collection_free(solved);
}
