#include "ui/puzzle/puzzle_state.h"

#include "base/clock.h"
#include "base/translate.h"
#include "play/attempts.h"
#include "play/title.h"
#include "ui/widgets/dialog.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

enum { MOVES_WORTH_ASKING = 40 };
static const double save_delay = 0.3;
/* The clock is saved every second while somebody seems to be there, and seldom after that. */
static const double attended_seconds = 600;
static const double unattended_save_interval = 60;

static const char *detail(const Puzzle *puzzle, const char *key, const char *fallback)
{
    return document_get(&puzzle->session->details, key, fallback);
}

/* Only opening a game or playing it moves the bookmark, so an idle copy never takes it back. */
static void update_bookmark(Puzzle *puzzle)
{
    const Session *session = puzzle->session;
    if (!session->slot || detail(puzzle, DETAIL_DAILY, NULL))
        return;
    Store *store = app_store(puzzle->app);
    const Game *game = session->game;
    const char *name = game_rules(game)->name;
    Bookmark old;
    if (session_is_blank(session) && bookmark_get(store, name, &old) &&
        g_str_equal(old.slot, session->slot))
        return; /* the slot keeps any game that is under way */
    const bool under_way = game_history_length(game) > 0 && !game_is_won(game);
    bookmark_set(store, name, session->slot, under_way ? detail(puzzle, DETAIL_TITLE, name) : "");
}

static void save(void *data)
{
    Puzzle *puzzle = data;
    timer_stop(&puzzle->due_save);
    puzzle->saved_at = clock_now();
    if (session_save(app_store(puzzle->app), puzzle->session) || !puzzle->is_bookmarked)
        update_bookmark(puzzle);
    puzzle->is_bookmarked = true;
}

void puzzle_save_soon(Puzzle *puzzle)
{
    if (!puzzle->due_save.event)
        timer_start(&puzzle->due_save, app_events(puzzle->app), save_delay, save, puzzle);
}

static void save_clock(void *data)
{
    Puzzle *puzzle = data;
    const double now = clock_now();
    if (now - puzzle->changed_at < attended_seconds ||
        now - puzzle->saved_at > unattended_save_interval) {
        puzzle->saved_at = now;
        session_save_clock(app_store(puzzle->app), puzzle->session);
    }
}

void puzzle_tick(Puzzle *puzzle)
{
    Session *session = puzzle->session;
    if (!session)
        return;
    const bool begun =
        puzzle->clock == PUZZLE_CLOCK_AT_ONCE || game_history_length(session->game) > 0;
    const bool runs = begun && puzzle->clock != PUZZLE_CLOCK_STOPPED &&
                      !game_is_won(session->game) && app_is_top(puzzle->app, puzzle->owner);
    const bool was_running = session->running;
    session_run_clock(session, runs);
    if (runs) {
        timer_start(&puzzle->next_second, app_events(puzzle->app),
                    1 - fmod(session_seconds(session), 1), save_clock, puzzle);
    } else if (was_running) {
        timer_stop(&puzzle->next_second);
        save(puzzle);
    }
}

Puzzle *puzzle_new(App *app, const PuzzleType *type, void *owner)
{
    Puzzle *puzzle = g_new0(Puzzle, 1);
    *puzzle = (Puzzle){.app = app, .type = type, .owner = owner};
    return puzzle;
}

static void end_session(Puzzle *puzzle)
{
    if (!puzzle->session)
        return;
    hints_end(puzzle);
    timer_stop(&puzzle->next_second);
    if (puzzle->due_save.event || puzzle->session->running)
        save(puzzle);
    g_clear_pointer(&puzzle->session, session_free);
}

void puzzle_free(Puzzle *puzzle)
{
    if (!puzzle)
        return;
    end_session(puzzle);
    free(puzzle);
}

void puzzle_begin(Puzzle *puzzle, Session *session)
{
    /* A new deal of the same kind takes the old one's place. Any other game leaves it saved. */
    if (puzzle->session && session_has_same_options(session, puzzle->session))
        session_succeed(session, puzzle->session);
    end_session(puzzle);
    puzzle->session = session;
    puzzle->is_bookmarked = false;
    puzzle->clock = PUZZLE_CLOCK_USUAL;
    win_load_record(puzzle);
    hints_begin(puzzle);
    puzzle_touch(puzzle);
}

void puzzle_begin_again(Puzzle *puzzle)
{
    const Session *old = puzzle->session;
    Session *session =
        session_new(game_new(game_rules(old->game), game_start(old->game), NULL), old->slot);
    session->details = document_copy(&old->details);
    document_set(&session->details, DETAIL_WON_IN, NULL);
    puzzle_begin(puzzle, session);
}

static void replace_if_confirmed(void *data, int button)
{
    Puzzle *puzzle = data;
    if (button == 0)
        puzzle->replace(puzzle->owner);
}

void puzzle_replace_with_care(Puzzle *puzzle, Callback *replace)
{
    const Game *game = puzzle_game(puzzle);
    puzzle->replace = replace;
    if (game_is_won(game) || puzzle->type->count_moves(game) < MOVES_WORTH_ASKING)
        replace(puzzle->owner);
    else
        dialog_open(puzzle->app,
                    &(Dialog){.title = _("A new game?"),
                              .text = _("This one will be lost."),
                              .buttons = {{_("New game"), 'y'}, {_("Keep playing"), 'n'}},
                              .chosen = replace_if_confirmed,
                              .owner = puzzle});
}

Session *puzzle_load_last(App *app, const GameRules *rules)
{
    Bookmark bookmark;
    const bool marked = bookmark_get(app_store(app), rules->name, &bookmark);
    return session_load(app_store(app), rules, marked ? bookmark.slot : rules->name);
}

Session *puzzle_session(const Puzzle *puzzle)
{
    return puzzle->session;
}

Game *puzzle_game(const Puzzle *puzzle)
{
    return puzzle->session->game;
}

void puzzle_touch(Puzzle *puzzle)
{
    attempts_follow(puzzle->session);
    puzzle->changed_at = clock_now();
    puzzle_save_soon(puzzle);
    hints_follow(puzzle);
    if (puzzle->type->changed)
        puzzle->type->changed(puzzle->owner);
    puzzle_tick(puzzle);
}

bool puzzle_play(Puzzle *puzzle, const char *move, Error *error)
{
    Game *game = puzzle_game(puzzle);
    if (!game_play(game, move, error))
        return false;
    puzzle_touch(puzzle);
    if (game_is_won(game))
        win_announce(puzzle);
    return true;
}

static void switch_line(Puzzle *puzzle)
{
    save(puzzle);
    Store *store = app_store(puzzle->app);
    Session *other = puzzle->type->switch_to ? session_other_game(store, puzzle->session)
                                             : session_other_line(store, puzzle->session);
    if (!other) {
        app_notice(puzzle->app, TONE_PLAIN, _("This game has no other line of play."));
        return;
    }
    if (!puzzle->type->switch_to)
        puzzle_begin(puzzle, other);
    else if (!puzzle->type->switch_to(puzzle->owner, other))
        return;
    save(puzzle); /* only then is the line that was left among the kept ones */
    /* Translators: %s is a key. */
    app_notice(puzzle->app, TONE_PLAIN, _("This is the other line of play. %s switches again."),
               app_key_name(puzzle->app, "other-line", K_CTRL('o')).text);
}

bool puzzle_act(Puzzle *puzzle, const Event *event)
{
    Game *game = puzzle_game(puzzle);
    bool changed = false;
    if (event->action == ACTION_UNDO)
        changed = game_undo(game);
    else if (event->action == ACTION_REDO)
        changed = game_redo(game);
    else if (event->action == ACTION_RESTART)
        changed = attempts_restart(puzzle->session);
    else if (event->action == ACTION_OTHER_LINE)
        switch_line(puzzle);
    else
        return hints_act(puzzle, event->action);
    if (changed)
        puzzle_touch(puzzle);
    if (changed && event->action == ACTION_RESTART)
        app_notice(puzzle->app, TONE_PLAIN, _("Back at the start. Undo takes that back."));
    return true;
}

bool puzzle_offers(const Puzzle *puzzle, int action)
{
    const Game *game = puzzle_game(puzzle);
    if (action == ACTION_REDO)
        return game_history_played(game) < game_history_length(game);
    if (action == ACTION_HINT || action == ACTION_WATCH)
        return puzzle->type->hints.search && !game_is_won(game);
    return true;
}

void puzzle_set_clock(Puzzle *puzzle, PuzzleClock clock)
{
    puzzle->clock = clock;
    if (clock == PUZZLE_CLOCK_STOPPED)
        hints_stop(puzzle);
    puzzle_tick(puzzle);
}

void puzzle_draw_status(const Puzzle *puzzle, Frame *frame)
{
    const Game *game = puzzle_game(puzzle);
    frame_title(frame, "%s", title_of_session(puzzle->session).text);
    frame_stat(frame, _("Moves"), "%d", puzzle->type->count_moves(game));
    if (game_is_won(game) && !puzzle->type->announce && app_is_top(puzzle->app, puzzle->owner))
        frame_message(frame, TONE_GOOD, _("This one is won."));
    hints_draw_message(puzzle, frame);
}

void puzzle_draw_clock(const Puzzle *puzzle, Frame *frame)
{
    const double seconds = session_seconds(puzzle->session);
    const Duration time =
        game_is_won(puzzle_game(puzzle)) ? win_time(puzzle, seconds) : clock_duration(seconds);
    frame_stat(frame, _("Time"), "%s", time.text);
    bool shortest = false;
    const int par = puzzle_par(puzzle, &shortest);
    if (par > 0)
        frame_stat(frame, _("Par"), "%s%d", shortest ? "" : "~", par);
    if (puzzle->record.wins > 0)
        frame_stat(frame, _("Best"), "%d", puzzle->record.best_moves);
}
