#include "ui/sokoban/play/solutions.h"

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
    Solutions *self = owner;
    const char *title = current_detail(self->current, DETAIL_TITLE);
    const BestSolution *list[RECORD_SOLUTIONS];
    if (index >= 0 && index < (int)sokoban_record_list(current_record(self->current), list))
        sokoban_replay_screen_open(self->current->app, &self->current->start, list[index]->steps,
                                   title ? title : "");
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

static void shorten(void *task, Budget *budget)
{
    Shortening *shortening = task;
    sokoban_optimize(&shortening->level, shortening->steps, budget, &shortening->shorter, NULL);
}

static void keep_shorter(void *owner, void *task)
{
    Solutions *self = owner;
    const Shortening *shortening = task;
    const OptimizedSolution *shorter = &shortening->shorter;
    background_end(self->background);
    if (shorter->solution &&
        sokoban_progress_add(self->current->context->progress, &shortening->level,
                             shorter->solution, true) == SOLUTION_BEST)
        app_notice(self->current->app, TONE_GOOD,
                   "Shortened to %zu/%zu moves/pushes. Press v to see it.", shorter->moves,
                   shorter->pushes);
    else
        app_notice(self->current->app, TONE_PLAIN, "No shorter solution was found.");
}

static void free_shortening(void *task)
{
    Shortening *shortening = task;
    level_free(&shortening->level);
    free(shortening->steps);
    free(shortening->shorter.solution);
    free(shortening);
}

static void start_shortening(void *owner)
{
    Solutions *self = owner;
    static const BackgroundType type = {{shorten, keep_shorter, free_shortening},
                                        "Looking for a shorter solution.",
                                        SHORTENING_SECONDS,
                                        .needs_position = false};
    Shortening *shortening = g_new0(Shortening, 1);
    shortening->level = level_copy(&self->current->start);
    shortening->steps = g_strdup(current_record(self->current)->by_moves.steps);
    background_start(self->background, &type, self, shortening);
}

static void describe(const BestSolution *solution, Text *text)
{
    text_addf(text, "%zu move%s, %zu push%s\n%s", solution->moves, solution->moves == 1 ? "" : "s",
              solution->pushes, solution->pushes == 1 ? "" : "es",
              solution->helped ? "(with help)\n" : "");
}

static void offer_import(void *owner)
{
    solution_files_import(((Solutions *)owner)->files);
}

static void offer_export(void *owner)
{
    solution_files_export(((Solutions *)owner)->files);
}

void solutions_offer(Solutions *self)
{
    const LevelRecord *record = current_record(self->current);
    const bool has_two = record && !g_str_equal(record->by_moves.steps, record->by_pushes.steps);
    const bool has_files = !app_is_kiosk(self->current->app);
    const Choice choices[] = {
        {{record ? "Replay" : NULL, 'v'}, offer_replays},
        {{record ? "Shorten" : NULL, 'z'}, start_shortening},
        {{"Import", 'i'}, offer_import},
        {{has_files ? "Export" : NULL, 'e'}, offer_export},
    };
    Text text = {0};
    text_add(&text, record ? "The best so far:\n" : "You have not solved this level yet.");
    if (record)
        describe(&record->by_moves, &text);
    if (has_two)
        describe(&record->by_pushes, &text);
    choices_offer(&self->choices, self->current->app, self,
                  (Dialog){.title = "Solutions", .text = text_string(&text)}, choices,
                  G_N_ELEMENTS(choices));
    text_free(&text);
}
