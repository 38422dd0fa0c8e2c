/* Hints, watching the solution, and par. */
#include "ui/puzzle/puzzle_state.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/translate.h"

#include <limits.h>
#include <math.h>

static const double progress_delay = 0.15;
static const double slowest_pace = 0.3; /* seconds a move; a long solution goes faster */
static const double fastest_pace = 0.03;
static const double usual_watching_seconds = 20;

static int moves_to_go(const Hints *hints)
{
    return plan_length(&hints->plan) - hints->next;
}

static void play_next(Puzzle *puzzle)
{
    const Hints *hints = &puzzle->hints;
    puzzle_play(puzzle, plan_move(&hints->plan, hints->next), NULL);
}

void hints_stop(void *data)
{
    Puzzle *puzzle = data;
    if (puzzle->hints.mode == HINTS_WATCHING)
        app_catch_input(puzzle->app, NULL, NULL);
    puzzle->hints.mode = HINTS_IDLE;
    job_cancel(&puzzle->hints.search);
    timer_stop(&puzzle->hints.next_move);
    timer_stop(&puzzle->hints.progress);
}

static void watch_one_move(void *data)
{
    Puzzle *puzzle = data;
    timer_start(&puzzle->hints.next_move, app_events(puzzle->app), puzzle->hints.pace,
                watch_one_move, puzzle);
    play_next(puzzle);
}

/* The timer is there only to bring a new frame. */
static void show_progress(void *data)
{
    Puzzle *puzzle = data;
    if (puzzle->hints.search)
        timer_start(&puzzle->hints.progress, app_events(puzzle->app), progress_delay, show_progress,
                    puzzle);
}

static void give_help(Puzzle *puzzle)
{
    Hints *hints = &puzzle->hints;
    puzzle->session->helped = true;
    puzzle_save_soon(puzzle);
    if (hints->mode != HINTS_WATCHING)
        return;
    hints->pace =
        fmax(fmin(usual_watching_seconds / moves_to_go(hints), slowest_pace), fastest_pace);
    timer_start(&puzzle->hints.next_move, app_events(puzzle->app), hints->pace, watch_one_move,
                puzzle);
}

static void receive_plan(void *owner, Plan plan)
{
    Puzzle *puzzle = owner;
    Hints *hints = &puzzle->hints;
    const PlanVerdict verdict = plan.verdict;
    hints->search = NULL;
    if (verdict == PLAN_FOUND) {
        plan_free(&hints->plan);
        hints->plan = plan;
        hints->next = plan_find(&plan, puzzle_game(puzzle));
    } else {
        plan_free(&plan); /* the old plan still knows the way from earlier positions */
    }
    const bool in_view = app_is_top(puzzle->app, puzzle->owner);
    if (hints->next >= 0 && in_view) {
        give_help(puzzle);
        return;
    }
    hints_stop(puzzle);
    if (!in_view)
        return;
    if (verdict == PLAN_LOST && puzzle->type->lost)
        puzzle->type->lost(puzzle->owner);
    else if (verdict == PLAN_LOST)
        app_notice(puzzle->app, TONE_BAD, _("This position cannot be won."));
    else
        app_notice(puzzle->app, TONE_WARNING,
                   _("No solution was found in time. There may be one."));
}

static void ask(Puzzle *puzzle, HintsMode mode)
{
    Hints *hints = &puzzle->hints;
    hints->mode = mode;
    if (mode == HINTS_WATCHING)
        app_catch_input(puzzle->app, hints_stop, puzzle);
    if (hints->next >= 0) {
        give_help(puzzle);
    } else if (!hints->search) {
        const Game *game = puzzle_game(puzzle);
        g_auto(Text) position = {0};
        game_write_position(game, &position);
        GStrv clues = puzzle->type->clues ? puzzle->type->clues(puzzle->owner) : NULL;
        hints->search =
            plan_start_with(app_jobs(puzzle->app), &puzzle->type->hints, game_rules(game),
                            text_string(&position), clues, receive_plan, puzzle);
        hints->search_began = clock_now();
        show_progress(puzzle);
    }
}

bool hints_act(Puzzle *puzzle, int action)
{
    if (action == ACTION_BACK && puzzle->hints.search) {
        hints_stop(puzzle);
        app_notice(puzzle->app, TONE_PLAIN, _("Search cancelled."));
        return true;
    }
    if ((action != ACTION_HINT && action != ACTION_WATCH) || !puzzle_offers(puzzle, action))
        return false;
    if (action == ACTION_HINT && puzzle_hint(puzzle))
        play_next(puzzle);
    else
        ask(puzzle, action == ACTION_HINT ? HINTS_SHOWING : HINTS_WATCHING);
    return true;
}

void hints_follow(Puzzle *puzzle)
{
    Hints *hints = &puzzle->hints;
    const Game *game = puzzle_game(puzzle);
    hints->next = game_is_won(game) ? -1 : plan_find(&hints->plan, game);
    if (hints->mode != HINTS_WATCHING || hints->next < 0)
        hints_stop(puzzle);
}

static bool is_shorter_from_here(const Puzzle *puzzle, const Plan *plan)
{
    const Hints *hints = &puzzle->hints;
    const int next = plan_find(plan, puzzle_game(puzzle));
    return next >= 0 && (hints->next < 0 || plan_length(plan) - next < moves_to_go(hints));
}

static void receive_par(void *owner, Plan plan)
{
    Puzzle *puzzle = owner;
    Hints *hints = &puzzle->hints;
    hints->par_search = NULL;
    if (plan.verdict == PLAN_FOUND) {
        document_set_int(&puzzle->session->details, "par",
                         plan.par ? plan.par : plan_length(&plan));
        document_set_int(&puzzle->session->details, "par-is-shortest", plan.shortest);
        puzzle_save_soon(puzzle);
    }
    /* It had longer than a hint gets, so it is often the better plan. */
    const bool is_better = is_shorter_from_here(puzzle, &plan);
    if (is_better && hints->search) {
        job_cancel(&hints->search);
        receive_plan(puzzle, plan);
    } else if (is_better || hints->plan.verdict != PLAN_FOUND) {
        plan_free(&hints->plan);
        hints->plan = plan;
        hints->next = plan_find(&plan, puzzle_game(puzzle));
    } else {
        plan_free(&plan);
    }
}

void hints_begin(Puzzle *puzzle)
{
    const Game *game = puzzle_game(puzzle);
    if (puzzle->type->par.search && puzzle_par(puzzle, NULL) == 0)
        puzzle->hints.par_search =
            plan_start(app_jobs(puzzle->app), &puzzle->type->par, game_rules(game),
                       game_start(game), receive_par, puzzle);
}

void hints_end(Puzzle *puzzle)
{
    hints_stop(puzzle);
    job_cancel(&puzzle->hints.par_search);
    plan_free(&puzzle->hints.plan);
}

void hints_draw_message(const Puzzle *puzzle, Frame *frame)
{
    const Hints *hints = &puzzle->hints;
    const double elapsed = clock_now() - hints->search_began;
    if (hints->search && elapsed >= progress_delay)
        frame_message(frame, TONE_PLAIN, _("Searching: %.0f s, %llu positions. Esc cancels."),
                      elapsed, atomic_load(&job_budget(hints->search)->positions));
    else if (puzzle_is_watching(puzzle))
        frame_message(frame, TONE_PLAIN, _("Playing the solution. Any key stops it."));
    else if (puzzle_hint(puzzle))
        frame_message(frame, TONE_PLAIN,
                      P_("Hint: press %s again to play it (%d move to go).",
                         "Hint: press %s again to play it (%d moves to go).", moves_to_go(hints)),
                      app_key_name(puzzle->app, "hint", 'i').text, moves_to_go(hints));
}

const char *puzzle_hint(const Puzzle *puzzle)
{
    const Hints *hints = &puzzle->hints;
    return hints->mode == HINTS_SHOWING && hints->next >= 0 ? plan_move(&hints->plan, hints->next)
                                                            : NULL;
}

int puzzle_hint_index(const Puzzle *puzzle)
{
    return puzzle->hints.next;
}

const Plan *puzzle_plan(const Puzzle *puzzle)
{
    return &puzzle->hints.plan;
}

bool puzzle_is_watching(const Puzzle *puzzle)
{
    return puzzle->hints.mode == HINTS_WATCHING && !puzzle->hints.search;
}

int puzzle_par(const Puzzle *puzzle, bool *shortest)
{
    const Document *details = &puzzle->session->details;
    if (shortest)
        *shortest = document_get_int(details, "par-is-shortest", 0, 1, 0);
    return document_get_int(details, "par", 0, INT_MAX, 0);
}
