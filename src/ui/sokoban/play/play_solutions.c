/* The best solutions of the present level: replaying and shortening them. */
#include "ui/sokoban/play/play_state.h"

#include "puzzlegames/sokoban_optimizer.h"
#include "ui/sokoban/play/replay_screen.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

enum { SHORTENING_SECONDS = 5 };

typedef struct {
    Level level;
    char *steps;
    OptimizedSolution shorter;
} Shortening;

static void replay(void *owner, int index)
{
    SokobanPlay *play = owner;
    const char *title = play_detail(play, DETAIL_TITLE);
    const BestSolution *list[RECORD_SOLUTIONS];
    if (index >= 0 && index < (int)sokoban_record_list(play_record(play), list))
        sokoban_replay_screen_open(play->app, &play->start, list[index]->steps, title ? title : "");
}

static void offer_replays(SokobanPlay *play)
{
    const BestSolution *list[RECORD_SOLUTIONS];
    const size_t count = sokoban_record_list(play_record(play), list);
    if (count == 1) {
        replay(play, 0);
        return;
    }
    Dialog dialog = {.title = "Replay", .text = "Moves/pushes", .chosen = replay, .owner = play};
    for (size_t i = 0; i < count; i++) {
        snprintf(play->replay_labels[i], sizeof play->replay_labels[i], "%zu/%zu, %s",
                 list[i]->moves, list[i]->pushes, list[i]->helped ? "with help" : "your own");
        dialog.buttons[i] = (DialogButton){play->replay_labels[i], (Key)('1' + i)};
    }
    dialog_open(play->app, &dialog);
}

static void shorten(void *task, Budget *budget)
{
    Shortening *shortening = task;
    sokoban_optimize(&shortening->level, shortening->steps, budget, &shortening->shorter, NULL);
}

static void keep_shorter(void *owner, void *task)
{
    SokobanPlay *play = owner;
    const Shortening *shortening = task;
    const OptimizedSolution *shorter = &shortening->shorter;
    play_end_errand(play);
    if (shorter->solution && sokoban_progress_add(play->progress, &shortening->level,
                                                  shorter->solution, true) == SOLUTION_BEST)
        app_notice(play->app, TONE_GOOD, "Shortened to %zu/%zu moves/pushes. Press v to see it.",
                   shorter->moves, shorter->pushes);
    else
        app_notice(play->app, TONE_PLAIN, "No shorter solution was found.");
}

static void free_shortening(void *task)
{
    Shortening *shortening = task;
    level_free(&shortening->level);
    free(shortening->steps);
    free(shortening->shorter.solution);
    free(shortening);
}

static void start_shortening(SokobanPlay *play)
{
    static const JobType type = {shorten, keep_shorter, free_shortening};
    Shortening *shortening = g_new0(Shortening, 1);
    shortening->level = level_copy(&play->start);
    shortening->steps = g_strdup(play_record(play)->by_moves.steps);
    play_start_errand(play, "Looking for a shorter solution.", &type, shortening,
                      SHORTENING_SECONDS);
}

static void describe(const BestSolution *solution, Text *text)
{
    text_addf(text, "%zu move%s, %zu push%s\n%s", solution->moves, solution->moves == 1 ? "" : "s",
              solution->pushes, solution->pushes == 1 ? "" : "es",
              solution->helped ? "(with help)\n" : "");
}

static void offer_export(SokobanPlay *play)
{
    play_with_collection(play, play_offer_export);
}

void play_offer_solutions(void *owner)
{
    SokobanPlay *play = owner;
    const LevelRecord *record = play_record(play);
    const bool has_two = record && !g_str_equal(record->by_moves.steps, record->by_pushes.steps);
    const bool has_files = !app_is_kiosk(play->app);
    const Offer offers[] = {
        {{record ? "Replay" : NULL, 'v'}, offer_replays},
        {{record ? "Shorten" : NULL, 'z'}, start_shortening},
        {{"Import", 'i'}, play_offer_import},
        {{has_files ? "Export" : NULL, 'e'}, offer_export},
    };
    Text text = {0};
    text_add(&text, record ? "The best so far:\n" : "You have not solved this level yet.");
    if (record)
        describe(&record->by_moves, &text);
    if (has_two)
        describe(&record->by_pushes, &text);
    play_offer(play, (Dialog){.title = "Solutions", .text = text_string(&text)}, offers,
               G_N_ELEMENTS(offers));
    text_free(&text);
}
