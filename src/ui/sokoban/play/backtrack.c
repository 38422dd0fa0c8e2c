#include "ui/sokoban/play/backtrack.h"

#include "base/translate.h"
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
    CurrentLevel *current = owner;
    const BacktrackTask *search = task;
    Game *game = current_game(current);
    const size_t moves = sokoban_moves(sokoban_of(game));
    current->job = NULL;
    if (search->status == PLAN_LOST) {
        app_notice(current->app, TONE_BAD, _("This level cannot be won, even from its start."));
        return;
    }
    game_seek(game, search->offset + game_history_played(search->attempt));
    puzzle_session(current->puzzle)->helped = true;
    puzzle_touch(current->puzzle);
    const int undone = (int)(moves - sokoban_moves(sokoban_of(game)));
    if (search->status == PLAN_FOUND || search->starts_winnable)
        app_notice(current->app, TONE_GOOD,
                   P_("Undid %d move. It can be won from here.",
                      "Undid %d moves. It can be won from here.", undone),
                   undone);
    else
        app_notice(current->app, TONE_WARNING,
                   _("Back at the start: no way to win was found in time."));
}

static void free_search(void *task)
{
    BacktrackTask *search = task;
    game_free(search->attempt);
    free(search);
}

static void start_search(void *owner)
{
    static const BackgroundType type = {
        {run_search, go_back, free_search},
        N_("Looking for the last position that can be won. Esc cancels."),
        SEARCH_SECONDS,
        .needs_position = true};
    CurrentLevel *current = owner;
    Game *game = current_game(current);
    const Plan *plan = puzzle_plan(current->puzzle);
    const size_t start = game_attempt_start(game);
    const size_t played = game_history_played(game);
    /* The plan of earlier hints vouches for its positions, however hard they are to solve again. */
    while (game_history_played(game) > start && plan_find(plan, game) < 0)
        game_undo(game);

    BacktrackTask *search = g_new0(BacktrackTask, 1);
    search->offset = game_history_played(game);
    search->starts_winnable = plan_find(plan, game) >= 0;
    search->attempt = sokoban_game_new(current_board(current), NULL);
    for (size_t i = search->offset; i < played; i++) {
        game_play(search->attempt, game_history_entry(game, i), NULL);
        game_redo(game);
    }
    current_start_job(current, &type, current, search);
}

void backtrack_offer(CurrentLevel *current)
{
    const Choice choices[] = {{{_("Undo until it can be"), 'u'}, start_search},
                              {{_("Stay here"), 0}, NULL}};
    if (sokoban_pushes(sokoban_of(current_game(current))) == 0)
        app_notice(current->app, TONE_BAD, _("This level cannot be won, even from its start."));
    else
        current_offer(current,
                      (Dialog){.title = _("Lost"),
                               .text = _("This position cannot be won."),
                               .tone = TONE_BAD,
                               .owner = current},
                      choices, G_N_ELEMENTS(choices));
}
