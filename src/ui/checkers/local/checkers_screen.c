#include "ui/checkers/local/checkers_screen.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/translate.h"
#include "play/checkers_archive.h"
#include "ui/checkers/board/board_widget.h"
#include "ui/checkers/board/move_search.h"
#include "ui/checkers/board/seat_look.h"
#include "ui/checkers/local/local_game.h"
#include "ui/checkers/review/past_games.h"
#include "ui/puzzle/puzzle.h"
#include "ui/widgets/dialog.h"

#include <glib.h>

enum { ACTION_NEW_GAME = ACTION_AFTER_BOARD };
enum { BUTTON_PLAY_AGAIN, BUTTON_NEW_GAME, BUTTON_REVIEW, BUTTON_LEAVE };

/* In seconds. The computers share the first, so that a person waits no longer for many. */
static const double thinking_a_round = 1.2;
static const double thinking_unopposed = 0.2;
static const double thinking_a_hint = 0.6;

static const char bottom_key[] = "bottom";

typedef struct {
    App *app;
    Puzzle *puzzle;
    BoardWidget *widget;
    Lineup lineup;
    Lineup next_lineup; /* while the player is asked about giving up this game */
    MoveSearch search;  /* for the computer in turn, or for a hint */
    Record record;
    ArchiveSlip kept;
    const char *praise; /* for the dialog, if the win set a best */
    bool end_is_unannounced;
} CheckersScreen;

const Binding checkers_bindings[] = {
    BOARD_PICKING_BINDINGS,
    UNDO_BINDINGS,
    HINT_BINDING,
    {ACTION_NEW_GAME, {'n', 'c'}, N_("New"), N_("Set up a new game"), "new"},
    BOARD_VIEW_BINDINGS,
    RESTART_BINDING,
    {0},
};

static const char rules[] = N_(
    "Be the first to bring all your marbles across the star, into the point opposite yours. A "
    "turn is one step to a free hole next door, or a chain of hops, each over one marble of any "
    "colour into the free hole straight behind it. Nothing is captured.\n\n"
    "Pick a marble to see every hole that it can reach, then pick one of those. A chain can "
    "also go hop by hop: pick the marble again to stop."
    "\n\nBlocking does not pay: a full point counts as home if one marble in it is yours. If "
    "nobody gets any nearer for 30 rounds, the game ends and the nearest wins. Otherwise it goes "
    "on until everyone has a place. Undo goes back to the last turn of a person.\n\nA new game can "
    "have house rules. A long hop crosses one marble at any distance and lands as far beyond it, "
    "if all else on the way is empty. Two players can have 15 marbles each.");

static const Checkers *position_of(const CheckersScreen *self)
{
    return game_state(puzzle_game(self->puzzle));
}

static const char *detail(const CheckersScreen *self, const char *key)
{
    return document_get(&puzzle_session(self->puzzle)->details, key, "");
}

static const char *name_of(const CheckersScreen *self, int seat)
{
    return local_game_name(&self->lineup, app_look(self->app), seat);
}

static bool awaits_person(const CheckersScreen *self)
{
    return local_game_awaits_person(position_of(self), &self->lineup);
}

static int count_moves(const Game *game)
{
    return (int)(game_history_played(game) - game_attempt_start(game));
}

static void follow_game(void *owner)
{
    CheckersScreen *self = owner;
    move_search_stop(&self->search);
    self->end_is_unannounced = false;
    board_widget_show(self->widget, position_of(self));
    board_widget_allow_picking(self->widget, awaits_person(self));
}

static void load_record(CheckersScreen *self)
{
    self->record =
        records_get(app_store(self->app), checkers_rules.name, detail(self, DETAIL_RECORD));
}

/* At once, since the winner may not care to watch the others finish. */
static void record_win(CheckersScreen *self, int seat)
{
    const Session *session = puzzle_session(self->puzzle);
    self->praise = NULL;
    if (lineup_player_in(&self->lineup, seat) != LINEUP_PERSON ||
        checkers_status(position_of(self), seat) != CHECKERS_HOME)
        return;
    const Win win = {detail(self, DETAIL_TITLE), checkers_turns_taken(position_of(self), seat),
                     session_seconds(session), session->helped};
    if (win.helped)
        self->praise = _("Won with help");
    else if (self->record.wins > 0 && win.moves < self->record.best_moves)
        self->praise = _("New best: moves");
    if (puzzle_is_new_win(self->puzzle, &win))
        records_add(app_store(self->app), checkers_rules.name, detail(self, DETAIL_RECORD), &win);
    load_record(self);
}

static void keep(CheckersScreen *self)
{
    g_autoptr(Transcript) transcript =
        local_game_transcript(puzzle_game(self->puzzle), &self->lineup);
    archive_keep(app_store(self->app), &self->kept, transcript);
}

static void greet_arrivals(CheckersScreen *self, const Checkers *before)
{
    const Checkers *now = position_of(self);
    for (int seat = 0; seat < CHECKERS_CAMPS && !checkers_is_over(now); seat++) {
        if (checkers_status(now, seat) != checkers_status(before, seat))
            app_notice(self->app, TONE_GOOD,
                       /* Translators: a player, and a place such as 1st. */
                       _("%s is home, in %s place. The others play on."), name_of(self, seat),
                       seat_place_name(checkers_place(now, seat)));
    }
    if (checkers_winner(before) == CHECKERS_NONE && checkers_winner(now) != CHECKERS_NONE)
        record_win(self, checkers_winner(now));
    if (checkers_is_over(now) || checkers_status(now, checkers_last_mover(now)) == CHECKERS_HOME ||
        checkers_winner(now) != checkers_winner(before))
        keep(self);
}

/* An empty path is a pass. */
static void play(void *owner, const CheckersPath *path)
{
    CheckersScreen *self = owner;
    Checkers *before = checkers_copy(position_of(self));
    g_auto(Text) move = {0};
    checkers_write_path(path, &move);
    if (puzzle_play(self->puzzle, path->length > 0 ? text_string(&move) : CHECKERS_PASS, NULL)) {
        board_widget_show_move(self->widget, position_of(self));
        greet_arrivals(self, before);
    }
    checkers_free(before);
}

static void undo(void *owner)
{
    CheckersScreen *self = owner;
    if (lineup_people(&self->lineup) > 0 &&
        local_game_undo(puzzle_game(self->puzzle), &self->lineup))
        puzzle_touch(self->puzzle);
}

static void choose(void *owner, int button)
{
    CheckersScreen *self = owner;
    if (button == BUTTON_PLAY_AGAIN) {
        archive_slip_clear(&self->kept);
        puzzle_begin_again(self->puzzle);
    } else if (button == BUTTON_NEW_GAME) {
        checkers_setup_open(self->app);
    } else if (button == BUTTON_REVIEW) {
        checkers_review_open(self->app,
                             local_game_transcript(puzzle_game(self->puzzle), &self->lineup));
    } else if (button == BUTTON_LEAVE) {
        app_close(self->app, self);
    }
}

static void announce_end(CheckersScreen *self)
{
    const Checkers *position = position_of(self);
    const int winner = checkers_winner(position);
    g_auto(Text) title = {0};
    g_auto(Text) report = {0};
    text_addf(&title, winner == CHECKERS_NONE ? _("A draw") : _("%s wins"), name_of(self, winner));
    if (checkers_has_stalled(position))
        text_addf(&report, "%s\n\n", _("Nobody got nearer home for 30 rounds."));
    local_game_write_ranking(position, &self->lineup, app_look(self->app), &report);
    if (self->praise && winner != CHECKERS_NONE)
        text_addf(&report, "\n%s", self->praise);
    dialog_open(self->app, &(Dialog){.title = text_string(&title),
                                     .text = text_string(&report),
                                     .tone = TONE_GOOD,
                                     .buttons = {[BUTTON_PLAY_AGAIN] = {_("Play again"), 'r'},
                                                 [BUTTON_NEW_GAME] = {_("New game"), 'n'},
                                                 [BUTTON_REVIEW] = {_("Review"), 'v'},
                                                 [BUTTON_LEAVE] = {_("Leave"), 'x'}},
                                     .chosen = choose,
                                     .owner = self,
                                     .undo = undo});
}

/* The dialog waits for the last marble to land. */
static void note_end(void *owner)
{
    CheckersScreen *self = owner;
    self->end_is_unannounced = true;
}

static double thinking_time(const CheckersScreen *self)
{
    int computers = 0;
    bool is_opposed = false;
    for (int seat = 0; seat < CHECKERS_CAMPS; seat++) {
        const int player = lineup_player_in(&self->lineup, seat);
        if (checkers_status(position_of(self), seat) == CHECKERS_PLAYING) {
            computers += player == CHECKERS_HARD;
            is_opposed = is_opposed || player == LINEUP_PERSON;
        }
    }
    return is_opposed && computers > 0 ? thinking_a_round / computers : thinking_unopposed;
}

/* Runs before each frame, and does whatever is nobody's key to do. A computer thinks while the
 * move before is still being shown, but nothing is played under a dialog or the help page. */
static void advance(void *data)
{
    CheckersScreen *self = data;
    puzzle_tick(self->puzzle);
    const bool is_clear = app_is_top(self->app, self) && !board_widget_is_animating(self->widget);
    if (is_clear && self->search.has_answer) {
        const CheckersPath answer = self->search.answer;
        if (awaits_person(self)) {
            puzzle_session(self->puzzle)->helped = true;
            puzzle_touch(self->puzzle);
            board_widget_show_hint(self->widget, &answer);
        } else {
            play(self, &answer);
        }
    }
    while (is_clear && local_game_must_pass(position_of(self))) {
        app_notice(self->app, TONE_WARNING, _("%s has no move, and passes."),
                   name_of(self, checkers_turn(position_of(self))));
        play(self, &(CheckersPath){0});
    }
    const Checkers *position = position_of(self);
    if (self->end_is_unannounced && app_is_top(self->app, self) &&
        !board_widget_is_animating(self->widget)) {
        self->end_is_unannounced = false;
        announce_end(self);
    }
    const int player = lineup_player_in(&self->lineup, checkers_turn(position));
    if (player != LINEUP_PERSON && !self->search.job && !self->search.has_answer &&
        !local_game_must_pass(position))
        move_search_start(&self->search, app_jobs(self->app), position, (CheckersLevel)player,
                          thinking_time(self));
}

static void draw(void *data, Frame *frame)
{
    CheckersScreen *self = data;
    const Checkers *position = position_of(self);
    board_widget_draw(self->widget, frame);
    puzzle_draw_status(self->puzzle, frame);
    frame_stat(frame, _("Time"), "%s",
               clock_duration(session_seconds(puzzle_session(self->puzzle))).text);
    if (self->record.wins > 0)
        frame_stat(frame, _("Best win"), C_("best win", "in %d"), self->record.best_moves);
    if (board_widget_hint(self->widget))
        frame_message(frame, TONE_PLAIN, _("Hint: press %s again to play it."),
                      app_key_name(self->app, "hint", 'i').text);
    else if (self->search.job && awaits_person(self))
        frame_message(frame, TONE_PLAIN, _("Looking for a good move."));
    else if (self->search.job && !frame->message[0] && !board_widget_is_animating(self->widget))
        frame_message(frame, TONE_PLAIN, _("%s is thinking."),
                      name_of(self, checkers_turn(position)));
}

static void ask_or_take_hint(CheckersScreen *self)
{
    if (board_widget_hint(self->widget)) {
        const CheckersPath path = *board_widget_hint(self->widget);
        play(self, &path);
    } else if (!self->search.job) {
        move_search_start(&self->search, app_jobs(self->app), position_of(self), CHECKERS_HARD,
                          thinking_a_hint);
    }
}

static bool act(void *data, const Event *event)
{
    CheckersScreen *self = data;
    if (event->action == ACTION_UNDO && board_widget_offers(self->widget, ACTION_PUT_BACK)) {
        board_widget_act(self->widget, &(Event){.action = ACTION_PUT_BACK});
    } else if (event->action == ACTION_UNDO) {
        undo(self);
    } else if (event->action == ACTION_REDO) {
        if (local_game_redo(puzzle_game(self->puzzle), &self->lineup))
            puzzle_touch(self->puzzle);
    } else if (event->action == ACTION_HINT) {
        ask_or_take_hint(self);
    } else if (event->action == ACTION_NEW_GAME) {
        checkers_setup_open(self->app);
    } else if (!board_widget_act(self->widget, event)) {
        return puzzle_act(self->puzzle, event);
    }
    if (event->action == ACTION_TURN_BOARD) {
        document_set_int(&puzzle_session(self->puzzle)->details, bottom_key,
                         board_widget_bottom_camp(self->widget));
        puzzle_save_soon(self->puzzle);
    }
    return true;
}

static bool offers(const void *data, int action)
{
    const CheckersScreen *self = data;
    if (action == ACTION_HINT)
        return awaits_person(self);
    /* Undo returns to a person's turn, and a restart promises that it can be undone. */
    if (action == ACTION_UNDO || action == ACTION_RESTART)
        return lineup_people(&self->lineup) > 0;
    return board_widget_offers(self->widget, action) && puzzle_offers(self->puzzle, action);
}

static void click(void *data, const Mouse *mouse)
{
    CheckersScreen *self = data;
    board_widget_mouse(self->widget, mouse);
}

static void close_screen(void *data)
{
    CheckersScreen *self = data;
    move_search_stop(&self->search);
    archive_slip_clear(&self->kept);
    puzzle_free(self->puzzle);
    board_widget_free(self->widget);
    g_free(self);
}

static const ScreenType screen = {.name = N_("Chinese checkers"),
                                  .rules = rules,
                                  .bindings = checkers_bindings,
                                  .tick = advance,
                                  .draw = draw,
                                  .act = act,
                                  .offers = offers,
                                  .mouse = click,
                                  .close = close_screen};

static bool switch_to(void *owner, Session *saved);

static CheckersScreen *begin(App *app, Session *session)
{
    static const PuzzleType puzzle = {.count_moves = count_moves,
                                      .changed = follow_game,
                                      .announce = note_end,
                                      .switch_to = switch_to};
    CheckersScreen *self = app_find(app, &screen);
    if (!self) {
        self = g_new0(CheckersScreen, 1);
        self->app = app;
        self->puzzle = puzzle_new(app, &puzzle, self);
        app_push(app, &screen, self);
    }
    app_return_to(app, self);
    archive_slip_clear(&self->kept);
    local_game_lineup(session, &self->lineup, NULL);
    const Lineup *lineup = &self->lineup;
    self->praise = NULL;
    board_widget_free(self->widget);
    self->widget = board_widget_new(app, play, self);
    const CheckersSeats seats = lineup->seats;
    int bottom = CHECKERS_BOTTOM_CAMP;
    for (int i = seats.count - 1; i >= 0; i--) {
        const int player = lineup->players[i];
        const char *person = lineup_people(lineup) == 1 && !lineup->names[i][0] ? _("you") : NULL;
        board_widget_name_seat(self->widget, seats.seats[i], lineup_name_in(lineup, seats.seats[i]),
                               player == LINEUP_PERSON ? person
                                                       : level_label((CheckersLevel)player));
        bottom = player == LINEUP_PERSON ? seats.seats[i] : bottom;
    }
    board_widget_put_at_bottom(self->widget, document_get_int(&session->details, bottom_key, 0,
                                                              CHECKERS_CAMPS - 1, bottom));
    puzzle_begin(self->puzzle, session);
    load_record(self);
    return self;
}

static void begin_saved(App *app, Session *saved)
{
    CheckersScreen *self = begin(app, saved);
    if (checkers_winner(position_of(self)) != CHECKERS_NONE) { /* and so it was kept before */
        g_autoptr(Transcript) transcript = local_game_transcript(saved->game, &self->lineup);
        archive_recall(app_store(app), &self->kept, transcript);
    }
}

/* If it has none that makes sense, the save is set aside and the session freed. */
static bool read_lineup(App *app, Session *saved, Lineup *lineup)
{
    Error error;
    if (local_game_lineup(saved, lineup, &error))
        return true;
    session_reject(app_store(app), saved, &error);
    return false;
}

static bool switch_to(void *owner, Session *saved)
{
    const CheckersScreen *self = owner;
    Lineup lineup;
    if (!read_lineup(self->app, saved, &lineup))
        return false;
    begin_saved(self->app, saved);
    return true;
}

static void begin_next(void *owner)
{
    const CheckersScreen *self = owner;
    begin(self->app, local_game_new(&self->next_lineup));
}

void checkers_screen_start(App *app, const Lineup *lineup)
{
    CheckersScreen *self = app_find(app, &screen);
    if (self && lineup_equal(lineup, &self->lineup)) { /* any other leaves this game saved */
        self->next_lineup = *lineup;
        puzzle_replace_with_care(self->puzzle, begin_next);
    } else {
        begin(app, local_game_new(lineup));
    }
}

/* A save whose lineup makes no sense is taken too, to be set aside. */
static bool goes_on_with(const Session *saved, const void *wanted)
{
    Lineup lineup;
    Error error;
    return !local_game_lineup(saved, &lineup, &error) ||
           (!game_is_won(saved->game) && lineup_equal(wanted, &lineup));
}

/* `wanted` may be NULL, for any lineup. */
static bool resume(App *app, const Lineup *wanted)
{
    Session *saved = wanted ? session_find(app_store(app), &checkers_rules, checkers_rules.name,
                                           goes_on_with, wanted)
                            : puzzle_load_last(app, &checkers_rules);
    Lineup lineup;
    if (!saved || !read_lineup(app, saved, &lineup))
        return false;
    if (game_is_won(saved->game)) {
        session_free(saved);
        return false;
    }
    for (int i = 0; wanted && i < wanted->count; i++)
        if (wanted->names[i][0])
            g_strlcpy(lineup.names[i], wanted->names[i], PLAYER_NAME_SIZE);
    local_game_set_names(saved, &lineup);
    begin_saved(app, saved);
    return true;
}

void checkers_screen_resume(App *app)
{
    if (!resume(app, NULL))
        checkers_setup_open(app);
}

void checkers_screen_open(App *app, const Lineup *lineup)
{
    if (resume(app, lineup))
        return;
    const Lineup chosen = lineup ? *lineup : checkers_setup_last(app);
    checkers_screen_start(app, &chosen);
}

Lineup checkers_screen_lineup(App *app)
{
    const CheckersScreen *self = app_find(app, &screen);
    if (self)
        return self->lineup;
    g_autoptr(Session) saved = puzzle_load_last(app, &checkers_rules);
    Lineup lineup;
    return saved && local_game_lineup(saved, &lineup, NULL) ? lineup : checkers_setup_last(app);
}

static bool play_on(App *app, const Transcript *transcript, int played, Error *error)
{
    Session *session = local_game_from(transcript, played, error);
    if (!session)
        return false;
    g_autoptr(Session) saved = puzzle_load_last(app, &checkers_rules);
    begin(app, session);
    if (saved && game_history_length(saved->game) > 0 && !game_is_won(saved->game))
        /* Translators: %s is a key. */
        app_notice(app, TONE_PLAIN, _("Your unfinished game is kept. %s switches to it."),
                   app_key_name(app, "other-line", K_CTRL('o')).text);
    return true;
}

void checkers_review_open(App *app, Transcript *transcript)
{
    review_screen_open(app, transcript, play_on);
}

void checkers_past_games_open(App *app)
{
    past_games_open(app, play_on);
}
