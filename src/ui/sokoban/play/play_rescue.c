/* The way back from a position that a hint has proved lost. */
#include "ui/sokoban/play/play_state.h"

#include "base/str.h"
#include "play/sokoban/hints.h"

#include <glib.h>
#include <stdlib.h>

enum { LOOK_BACK_SECONDS = 20 };

typedef struct {
    Game *attempt; /* a copy, from the last position known to be winnable, or else the start */
    size_t offset; /* where that is in the real history */
    bool starts_winnable;
    PlanVerdict verdict;
} Rescue;

static void look_back(void *task, Budget *budget)
{
    Rescue *rescue = task;
    rescue->verdict = sokoban_hints_look_back(rescue->attempt, budget);
}

static void go_back(void *owner, void *task)
{
    SokobanPlay *play = owner;
    const Rescue *rescue = task;
    Game *game = puzzle_game(play->puzzle);
    const size_t moves = sokoban_moves(sokoban_of(game));
    play_end_errand(play);
    if (rescue->verdict == PLAN_LOST) {
        app_notice(play->app, TONE_BAD, "This level cannot be won, even from its start.");
        return;
    }
    game_seek(game, rescue->offset + game_history_played(rescue->attempt));
    puzzle_session(play->puzzle)->helped = true;
    puzzle_touch(play->puzzle);
    const int undone = (int)(moves - sokoban_moves(sokoban_of(game)));
    if (rescue->verdict == PLAN_FOUND || rescue->starts_winnable)
        app_notice(play->app, TONE_GOOD, "Undid %d move%s. It can be won from here.", undone,
                   str_plural(undone));
    else
        app_notice(play->app, TONE_WARNING, "Back at the start: no way to win was found in time.");
}

static void free_rescue(void *task)
{
    Rescue *rescue = task;
    game_free(rescue->attempt);
    free(rescue);
}

/* The plan of earlier hints vouches for its positions, however hard they would be to solve again.
 */
static Rescue *rescue_new(SokobanPlay *play)
{
    Game *game = puzzle_game(play->puzzle);
    const Plan *plan = puzzle_plan(play->puzzle);
    const size_t start = game_attempt_start(game);
    const size_t played = game_history_played(game);
    while (game_history_played(game) > start && plan_find(plan, game) < 0)
        game_undo(game);

    Rescue *rescue = g_new0(Rescue, 1);
    rescue->offset = game_history_played(game);
    rescue->starts_winnable = plan_find(plan, game) >= 0;
    rescue->attempt = sokoban_game_new(play_board(play), NULL);
    for (size_t i = rescue->offset; i < played; i++) {
        game_play(rescue->attempt, game_history_entry(game, i), NULL);
        game_redo(game);
    }
    return rescue;
}

static void start_rescue(SokobanPlay *play)
{
    static const JobType type = {look_back, go_back, free_rescue};
    play_start_errand(play, "Looking for the last position that can be won.", &type,
                      rescue_new(play), LOOK_BACK_SECONDS);
    play->errand.needs_position = true;
}

void play_offer_rescue(void *owner)
{
    static const Offer offers[] = {{{"Undo until it can be", 'u'}, start_rescue},
                                   {{"Stay here", 0}, NULL}};
    SokobanPlay *play = owner;
    if (sokoban_pushes(sokoban_of(puzzle_game(play->puzzle))) == 0)
        app_notice(play->app, TONE_BAD, "This level cannot be won, even from its start.");
    else
        play_offer(
            play,
            (Dialog){.title = "Lost", .text = "This position cannot be won.", .tone = TONE_BAD},
            offers, G_N_ELEMENTS(offers));
}
