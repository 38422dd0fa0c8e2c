#include "ui/sokoban/play/backtrack.h"

#include "base/str.h"
#include "play/sokoban/hints.h"

#include <glib.h>
#include <stdlib.h>

enum { SEARCH_SECONDS = 20 };

typedef struct {
    Game *attempt; /* a copy, from the last position known to be winnable, or else the start */
    size_t offset; /* where that is in the real history */
    bool starts_winnable;
    PlanVerdict status;
} BacktrackTask;

static void run_search(void *task, Budget *budget)
{
    BacktrackTask *search = task;
    search->status = sokoban_hints_backtrack(search->attempt, budget);
}

static void go_back(void *owner, void *task)
{
    Backtrack *self = owner;
    const BacktrackTask *search = task;
    Game *game = current_game(self->current);
    const size_t moves = sokoban_moves(sokoban_of(game));
    background_end(self->background);
    if (search->status == PLAN_LOST) {
        app_notice(self->current->app, TONE_BAD, "This level cannot be won, even from its start.");
        return;
    }
    game_seek(game, search->offset + game_history_played(search->attempt));
    puzzle_session(self->current->puzzle)->helped = true;
    puzzle_touch(self->current->puzzle);
    const int undone = (int)(moves - sokoban_moves(sokoban_of(game)));
    if (search->status == PLAN_FOUND || search->starts_winnable)
        app_notice(self->current->app, TONE_GOOD, "Undid %d move%s. It can be won from here.",
                   undone, str_plural(undone));
    else
        app_notice(self->current->app, TONE_WARNING,
                   "Back at the start: no way to win was found in time.");
}

static void free_search(void *task)
{
    BacktrackTask *search = task;
    game_free(search->attempt);
    free(search);
}

/* The plan of earlier hints vouches for its positions, however hard they would be to solve again.
 */
static BacktrackTask *search_new(const Backtrack *self)
{
    Game *game = current_game(self->current);
    const Plan *plan = puzzle_plan(self->current->puzzle);
    const size_t start = game_attempt_start(game);
    const size_t played = game_history_played(game);
    while (game_history_played(game) > start && plan_find(plan, game) < 0)
        game_undo(game);

    BacktrackTask *search = g_new0(BacktrackTask, 1);
    search->offset = game_history_played(game);
    search->starts_winnable = plan_find(plan, game) >= 0;
    search->attempt = sokoban_game_new(current_board(self->current), NULL);
    for (size_t i = search->offset; i < played; i++) {
        game_play(search->attempt, game_history_entry(game, i), NULL);
        game_redo(game);
    }
    return search;
}

static void start_search(void *owner)
{
    static const BackgroundType type = {{run_search, go_back, free_search},
                                        "Looking for the last position that can be won.",
                                        SEARCH_SECONDS,
                                        .needs_position = true};
    Backtrack *self = owner;
    background_start(self->background, &type, self, search_new(self));
}

void backtrack_offer(Backtrack *self)
{
    static const Choice choices[] = {{{"Undo until it can be", 'u'}, start_search},
                                     {{"Stay here", 0}, NULL}};
    if (sokoban_pushes(sokoban_of(current_game(self->current))) == 0)
        app_notice(self->current->app, TONE_BAD, "This level cannot be won, even from its start.");
    else
        choices_offer(
            &self->choices, self->current->app, self,
            (Dialog){.title = "Lost", .text = "This position cannot be won.", .tone = TONE_BAD},
            choices, G_N_ELEMENTS(choices));
}
