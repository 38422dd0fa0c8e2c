/* Hints, watching the solution, and par. */
#include "ui/puzzle/puzzle_state.h"

#include "base/clock.h"

#include <limits.h>
#include <math.h>

static const double progress_delay = 0.15;
static const double slowest_pace = 0.3; /* seconds a move; a long solution goes faster */
static const double fastest_pace = 0.03;
static const double usual_watching_seconds = 20;

static int moves_to_go(const Coach *coach)
{
    return plan_length(&coach->plan) - coach->next;
}

static void play_next(Puzzle *puzzle)
{
    const Coach *coach = &puzzle->coach;
    puzzle_play(puzzle, plan_move(&coach->plan, coach->next), NULL);
}

static void watch_one_move(void *data);
static void show_progress(void *data);

void coach_stop(void *data)
{
    Puzzle *puzzle = data;
    if (puzzle->coach.mode == COACH_WATCHING)
        app_catch_input(puzzle->app, NULL, NULL);
    puzzle->coach.mode = COACH_IDLE;
    job_cancel(&puzzle->coach.search);
    loop_cancel(app_loop(puzzle->app), watch_one_move, puzzle);
    loop_cancel(app_loop(puzzle->app), show_progress, puzzle);
}

static void watch_one_move(void *data)
{
    Puzzle *puzzle = data;
    loop_after(app_loop(puzzle->app), puzzle->coach.pace, watch_one_move, puzzle);
    play_next(puzzle);
}

/* The timer is there only to bring a new frame. */
static void show_progress(void *data)
{
    Puzzle *puzzle = data;
    if (puzzle->coach.search)
        loop_after(app_loop(puzzle->app), progress_delay, show_progress, puzzle);
}

static void give_help(Puzzle *puzzle)
{
    Coach *coach = &puzzle->coach;
    puzzle->session->helped = true;
    puzzle_save_soon(puzzle);
    if (coach->mode != COACH_WATCHING)
        return;
    coach->pace =
        fmax(fmin(usual_watching_seconds / moves_to_go(coach), slowest_pace), fastest_pace);
    loop_after(app_loop(puzzle->app), coach->pace, watch_one_move, puzzle);
}

static void receive_plan(void *owner, Plan plan)
{
    Puzzle *puzzle = owner;
    Coach *coach = &puzzle->coach;
    const PlanVerdict verdict = plan.verdict;
    coach->search = NULL;
    if (verdict == PLAN_FOUND) {
        plan_free(&coach->plan);
        coach->plan = plan;
        coach->next = plan_find(&plan, puzzle_game(puzzle));
    } else {
        plan_free(&plan); /* the old plan still knows the way from earlier positions */
    }
    const bool in_view = app_is_top(puzzle->app, puzzle->owner);
    if (coach->next >= 0 && in_view) {
        give_help(puzzle);
        return;
    }
    coach_stop(puzzle);
    if (!in_view)
        return;
    if (verdict == PLAN_LOST && puzzle->type->lost)
        puzzle->type->lost(puzzle->owner);
    else if (verdict == PLAN_LOST)
        app_notice(puzzle->app, TONE_BAD, "This position cannot be won.");
    else
        app_notice(puzzle->app, TONE_WARNING, "No solution was found in time. There may be one.");
}

static void ask(Puzzle *puzzle, CoachMode mode)
{
    Coach *coach = &puzzle->coach;
    coach->mode = mode;
    if (mode == COACH_WATCHING)
        app_catch_input(puzzle->app, coach_stop, puzzle);
    if (coach->next >= 0) {
        give_help(puzzle);
    } else if (!coach->search) {
        const Game *game = puzzle_game(puzzle);
        Text position = {0};
        game_write_position(game, &position);
        coach->search = plan_start(app_jobs(puzzle->app), &puzzle->type->hints, game_rules(game),
                                   text_string(&position), receive_plan, puzzle);
        coach->search_began = clock_now();
        text_free(&position);
        show_progress(puzzle);
    }
}

bool coach_act(Puzzle *puzzle, int action)
{
    if (action == ACTION_BACK && puzzle->coach.search) {
        coach_stop(puzzle);
        app_notice(puzzle->app, TONE_PLAIN, "Search cancelled.");
        return true;
    }
    if ((action != ACTION_HINT && action != ACTION_WATCH) || !puzzle_offers(puzzle, action))
        return false;
    if (action == ACTION_HINT && puzzle_hint(puzzle))
        play_next(puzzle);
    else
        ask(puzzle, action == ACTION_HINT ? COACH_HINTING : COACH_WATCHING);
    return true;
}

void coach_follow(Puzzle *puzzle)
{
    Coach *coach = &puzzle->coach;
    const Game *game = puzzle_game(puzzle);
    coach->next = game_is_won(game) ? -1 : plan_find(&coach->plan, game);
    if (coach->mode != COACH_WATCHING || coach->next < 0)
        coach_stop(puzzle);
}

static bool is_shorter_from_here(const Puzzle *puzzle, const Plan *plan)
{
    const Coach *coach = &puzzle->coach;
    const int next = plan_find(plan, puzzle_game(puzzle));
    return next >= 0 && (coach->next < 0 || plan_length(plan) - next < moves_to_go(coach));
}

static void receive_par(void *owner, Plan plan)
{
    Puzzle *puzzle = owner;
    Coach *coach = &puzzle->coach;
    coach->par_search = NULL;
    if (plan.verdict == PLAN_FOUND) {
        document_set_int(&puzzle->session->details, "par", plan_length(&plan));
        document_set_int(&puzzle->session->details, "par-is-shortest", plan.shortest);
        puzzle_save_soon(puzzle);
    }
    /* It had longer than a hint gets, so it is often the better plan. */
    const bool is_better = is_shorter_from_here(puzzle, &plan);
    if (is_better && coach->search) {
        job_cancel(&coach->search);
        receive_plan(puzzle, plan);
    } else if (is_better || coach->plan.verdict != PLAN_FOUND) {
        plan_free(&coach->plan);
        coach->plan = plan;
        coach->next = plan_find(&plan, puzzle_game(puzzle));
    } else {
        plan_free(&plan);
    }
}

void coach_begin(Puzzle *puzzle)
{
    const Game *game = puzzle_game(puzzle);
    if (puzzle->type->par.search && puzzle_par(puzzle, NULL) == 0)
        puzzle->coach.par_search =
            plan_start(app_jobs(puzzle->app), &puzzle->type->par, game_rules(game),
                       game_start(game), receive_par, puzzle);
}

void coach_end(Puzzle *puzzle)
{
    coach_stop(puzzle);
    job_cancel(&puzzle->coach.par_search);
    plan_free(&puzzle->coach.plan);
}

void coach_draw_message(const Puzzle *puzzle, Frame *frame)
{
    const Coach *coach = &puzzle->coach;
    const double elapsed = clock_now() - coach->search_began;
    if (coach->search && elapsed >= progress_delay)
        frame_message(frame, TONE_PLAIN, "Searching: %.0f s, %llu positions. Esc cancels.", elapsed,
                      atomic_load(&job_budget(coach->search)->positions));
    else if (puzzle_is_watching(puzzle))
        frame_message(frame, TONE_PLAIN, "Playing the solution. Any key stops it.");
    else if (puzzle_hint(puzzle))
        frame_message(frame, TONE_PLAIN, "Hint: press i again to play it (%d to go).",
                      moves_to_go(coach));
}

const char *puzzle_hint(const Puzzle *puzzle)
{
    const Coach *coach = &puzzle->coach;
    return coach->mode == COACH_HINTING && coach->next >= 0 ? plan_move(&coach->plan, coach->next)
                                                            : NULL;
}

const Plan *puzzle_plan(const Puzzle *puzzle)
{
    return &puzzle->coach.plan;
}

bool puzzle_is_watching(const Puzzle *puzzle)
{
    return puzzle->coach.mode == COACH_WATCHING && !puzzle->coach.search;
}

int puzzle_par(const Puzzle *puzzle, bool *shortest)
{
    const Document *details = &puzzle->session->details;
    if (shortest)
        *shortest = document_get_int(details, "par-is-shortest", 0, 1, 0);
    return document_get_int(details, "par", 0, INT_MAX, 0);
}
