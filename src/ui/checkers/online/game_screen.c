#include "ui/checkers/online/game_screen.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/translate.h"
#include "ui/checkers/board/board_widget.h"
#include "ui/checkers/board/move_search.h"
#include "ui/checkers/local/checkers_screen.h"
#include "ui/checkers/online/chat.h"
#include "ui/checkers/online/commentary.h"
#include "ui/checkers/online/keeping.h"
#include "ui/widgets/dialog.h"

#include <glib.h>
#include <math.h>

enum {
    ACTION_HAND_OVER = ACTION_AFTER_BOARD,
    ACTION_TAKE_BACK,
    ACTION_PLAY_AGAIN,
    ACTION_STAND_IN,
    ACTION_CHAT,
    ACTION_MUTE,
    ACTION_BELL
};
enum { BUTTON_PLAY_AGAIN, BUTTON_REVIEW, BUTTON_LEAVE };

static const double usual_think_seconds = 0.6;
static const char bell_key[] = "online.bell";

struct OnlineGame {
    App *app;
    OnlineSession *session;
    Client *client;
    OnlineGameExits exits;
    BoardWidget *widget;
    GQueue unshown; /* the position after each move that came faster than it can be shown */
    int moves_seen;
    Commentary commentary;
    CheckersPath picked; /* it waits for the server to open our turn; empty if there is none */
    bool is_handed_over;
    MoveSearch search;
    Timer move_delay;
    Timer countdown;
    int turn_rung;
    bool ranking_was_shown;
    ArchiveSlip kept;
    bool end_is_kept;
    bool is_quitting; /* the question before leaving came from q */
};

const Binding online_game_bindings[] = {
    BOARD_PICKING_BINDINGS,
    {ACTION_STAND_IN,
     {'i'},
     N_("Stand in"),
     N_("Let the computer stand in for a player who is away"),
     "stand-in"},
    {ACTION_HAND_OVER,
     {'o'},
     N_("Computer"),
     N_("Let the computer play your seat, or take it back"),
     "hand-over"},
    {ACTION_TAKE_BACK, {'o'}, N_("Take back"), NULL, "hand-over"},
    {ACTION_PLAY_AGAIN,
     {'r'},
     N_("Play again"),
     N_("After the game: a rematch, with another first player"),
     "restart"},
    CHAT_BINDINGS(ACTION_CHAT, ACTION_MUTE),
    BOARD_VIEW_BINDINGS,
    {ACTION_BELL, {'b'}, NULL, N_("Turn the bell for your turn off or on"), "bell"},
    {0},
};

static const char rules[] = N_(
    "Be the first to bring all your marbles across the star, into the point opposite yours. A "
    "turn is one step to a free hole next door, or a chain of hops, each over one marble of any "
    "colour into the free hole straight behind it. Nothing is captured.\n\n"
    "Pick a marble to see every hole that it can reach, then pick one of those. A chain can "
    "also go hop by hop: pick the marble again to stop."
    "\n\nThe host chooses the time for a turn, and whether the computer moves for whoever runs "
    "out of it. Whoever leaves forfeits, and those marbles leave the board. There is no undo.\n\n"
    "If your connection drops, your seat is held and the program connects again. If the program "
    "stops, join again under the same name. The servers of other programs hold no seats, and there "
    "the clock is a guess.");

static void wake(void *data)
{
    (void)data;
}

static bool is_still_playing(const OnlineGame *self)
{
    const Client *client = self->client;
    return client->phase == CLIENT_PLAYING && client->seat != CHECKERS_NONE &&
           !client_member_at(client, client->seat)->home &&
           checkers_status(client->game, client->seat) == CHECKERS_PLAYING;
}

/* True already in the pause before our turn, so that the keys work as soon as the board says so. */
static bool is_next(const OnlineGame *self)
{
    return is_still_playing(self) && checkers_turn(self->client->game) == self->client->seat &&
           !self->client->before_move && !self->client->is_cut_off;
}

static CheckersMove ends_of(const CheckersPath *path)
{
    return (CheckersMove){path->holes[0], path->holes[path->length - 1]};
}

static void drop_plans(OnlineGame *self)
{
    self->picked.length = 0;
    move_search_stop(&self->search);
}

/* True if there was a new move. What is more than a round behind is skipped. */
static bool queue_new_move(OnlineGame *self)
{
    const int before = self->moves_seen;
    self->moves_seen = commentary_move_number(self->client->game);
    if (self->moves_seen <= before)
        return false;
    if (self->unshown.length == CHECKERS_CAMPS)
        checkers_free(g_queue_pop_head(&self->unshown));
    g_queue_push_tail(&self->unshown, checkers_copy(self->client->game));
    return true;
}

static void show_next_move(OnlineGame *self)
{
    Checkers *position = g_queue_pop_head(&self->unshown);
    if (position)
        board_widget_show_move(self->widget, position);
    checkers_free(position);
}

static void play(OnlineGame *self, CheckersMove move)
{
    drop_plans(self);
    if (client_move(self->client, move, clock_now()))
        queue_new_move(self);
}

static void on_picked(void *data, const CheckersPath *path)
{
    OnlineGame *self = data;
    self->picked = *path;
    if (!client_may_move(self->client))
        return;
    play(self, ends_of(path));
    show_next_move(self);
}

/* As soon as our own part is over, and again with the ranking. One that is broken off is kept too,
 * so that it can be finished against the computer. */
static bool is_due_to_be_kept(const OnlineGame *self)
{
    if (self->client->phase == CLIENT_FAILED)
        return self->client->history->len > 0;
    if (self->client->phase == CLIENT_RANKED)
        return !self->end_is_kept;
    return !is_still_playing(self) && !self->kept.name;
}

static void keep_if_due(OnlineGame *self)
{
    const Client *client = self->client;
    if (!is_due_to_be_kept(self))
        return;
    self->end_is_kept = client->phase == CLIENT_RANKED;
    online_keep(app_store(self->app), &self->kept, client, false);
}

void online_game_follow(OnlineGame *self)
{
    keep_if_due(self);
    if (queue_new_move(self) || !is_next(self))
        drop_plans(self);
    commentary_follow(&self->commentary, self->client);
}

static void let_computer_play(OnlineGame *self)
{
    const double asked = self->session->request.think_seconds;
    if (!self->search.job && !self->search.has_answer)
        move_search_start(&self->search, app_jobs(self->app), self->client->game, CHECKERS_HARD,
                          asked > 0 ? asked : usual_think_seconds);
    if (!self->search.has_answer || self->search.answer.length == 0 ||
        !client_may_move(self->client))
        return;
    const double wait = bot_earliest_move(self->client, asked == 0) - clock_now();
    if (wait > 0)
        timer_start(&self->move_delay, app_events(self->app), wait, wake, NULL);
    else
        play(self, bot_vet_move(self->client, ends_of(&self->search.answer)));
}

static void count_down(OnlineGame *self)
{
    const double left = fmax(self->client->turn_ends - clock_now(), 0);
    const bool is_running =
        self->client->turn_is_open && self->client->turn_ends > 0 && self->unshown.length == 0;
    board_widget_set_countdown(self->widget, is_running ? (int)ceil(left) : -1);
    if (is_running && left > 0)
        timer_start(&self->countdown, app_events(self->app), left + 1 - ceil(left), wake, NULL);
}

static bool has_bell(const OnlineGame *self)
{
    return !g_str_equal(settings_get(app_settings(self->app), bell_key, "on"), "off");
}

static void ring_for_turn(OnlineGame *self)
{
    if (!client_may_move(self->client) || self->turn_rung == self->client->turns_begun)
        return;
    self->turn_rung = self->client->turns_begun;
    if (!self->is_handed_over && has_bell(self))
        app_ring_bell(self->app);
}

static void toggle_bell(const OnlineGame *self)
{
    settings_set(app_settings(self->app), bell_key, has_bell(self) ? "off" : "on");
    app_notice(self->app, TONE_PLAIN, "%s",
               has_bell(self) ? _("The bell is on.") : _("The bell is off."));
}

static const char *note_on(const OnlineGame *self, const ClientMember *member)
{
    if (member->seat == self->client->seat)
        return self->is_handed_over ? _("computer") : _("you");
    if (member->is_away)
        return member->has_stand_in ? _("computer") : _("away");
    if (member->left)
        return C_("player", "left");
    const bool home_unseen =
        member->home && checkers_status(self->client->game, member->seat) == CHECKERS_PLAYING;
    return home_unseen ? C_("player", "home") : NULL;
}

static void after_ranking(void *data, int button)
{
    const OnlineGame *self = data;
    Transcript *transcript = button == BUTTON_REVIEW ? online_transcript(self->client) : NULL;
    if (transcript)
        checkers_review_open(self->app, transcript);
    else if (button == BUTTON_PLAY_AGAIN)
        self->exits.play_again(self->exits.owner);
    else if (button == BUTTON_LEAVE)
        self->exits.leave(self->exits.owner);
}

static void show_ranking(OnlineGame *self)
{
    g_auto(Text) title = {0};
    g_auto(Text) lines = {0};
    commentary_write_result(self->client, app_look(self->app), &title, &lines);
    const bool has_won = self->client->ranking.seats[0] == self->client->seat;
    const char *again = self->session->request.watches ? _("Next game") : _("Play again");
    dialog_open(self->app, &(Dialog){.title = text_string(&title),
                                     .text = text_string(&lines),
                                     .tone = has_won ? TONE_GOOD : TONE_PLAIN,
                                     .buttons = {[BUTTON_PLAY_AGAIN] = {again, 'r'},
                                                 [BUTTON_REVIEW] = {_("Review"), 'v'},
                                                 [BUTTON_LEAVE] = {_("Leave"), 'x'}},
                                     .chosen = after_ranking,
                                     .owner = self});
    self->ranking_was_shown = true;
}

void online_game_advance(OnlineGame *self)
{
    const Client *client = self->client;
    if (self->is_handed_over && is_next(self))
        let_computer_play(self);
    else if (self->picked.length > 0 && client_may_move(client))
        play(self, ends_of(&self->picked));
    while (self->unshown.length > 0 && !board_widget_is_animating(self->widget))
        show_next_move(self);
    if (self->unshown.length == 0)
        board_widget_show(self->widget, client->game);
    board_widget_allow_picking(self->widget, is_next(self) && !self->is_handed_over &&
                                                 self->picked.length == 0 &&
                                                 self->unshown.length == 0);
    for (int i = 0; i < client->member_count; i++)
        board_widget_name_seat(self->widget, client->members[i].seat, client->members[i].name,
                               note_on(self, &client->members[i]));
    count_down(self);
    ring_for_turn(self);
    if (client->phase == CLIENT_RANKED && !self->ranking_was_shown && app_is_top(self->app, self) &&
        self->unshown.length == 0 && !board_widget_is_animating(self->widget))
        show_ranking(self);
}

static const ClientMember *eager_member(const Client *client)
{
    for (int i = 0; i < client->member_count; i++)
        if (client->members[i].ready && !client->members[i].left)
            return &client->members[i];
    return NULL;
}

/* These come before what the board has to say. */
static void draw_news(const OnlineGame *self, Frame *frame)
{
    const Client *client = self->client;
    const ClientMember *absentee = commentary_absentee(client);
    if (client->is_cut_off && client->phase == CLIENT_PLAYING)
        frame_message(frame, TONE_BAD, _("The connection was lost. Trying again."));
    else if (chat_latest(self->session))
        frame_message(frame, TONE_GOOD, "%s", chat_latest(self->session));
    else if (absentee && self->session->request.watches)
        frame_message(frame, TONE_WARNING, _("%s is away."), absentee->name);
    else if (absentee && is_next(self))
        frame_message(frame, TONE_WARNING, _("%s is away, but it is your move."), absentee->name);
    else if (absentee)
        frame_message(frame, TONE_WARNING,
                      _("%s is away. Wait, or press %s to let the computer stand in."),
                      absentee->name, app_key_name(self->app, "stand-in", 'i').text);
    else if (client->phase == CLIENT_RANKED && eager_member(client))
        frame_message(frame, TONE_GOOD, _("%s wants a rematch."), eager_member(client)->name);
    else
        commentary_draw(&self->commentary, client, frame);
}

static void draw(void *data, Frame *frame)
{
    const OnlineGame *self = data;
    const Client *client = self->client;
    const bool watches = self->session->request.watches;
    board_widget_draw(self->widget, frame);
    frame_title(frame, _("online"));
    frame_stat(frame, _("Moves"), "%d",
               watches ? commentary_move_number(client->game)
                       : checkers_turns_taken(client->game, client->seat));
    frame_stat(frame, _("Room"), "%s", client->room);
    if (client->watchers > 0 && !watches)
        frame_stat(frame, _("Watchers"), "%d", client->watchers);
    draw_news(self, frame);
    if (frame->message[0])
        return;
    if (client->phase == CLIENT_RANKED)
        frame_message(frame, TONE_PLAIN, _("The game is over."));
    else if (watches)
        frame_message(frame, TONE_PLAIN, _("You are watching."));
    else if (!is_still_playing(self))
        frame_message(frame, TONE_PLAIN, _("The others play on. Stay for the ranking, or leave."));
    else if (self->is_handed_over)
        frame_message(frame, TONE_PLAIN,
                      _("The computer is playing for you. Press %s to take over."),
                      app_key_name(self->app, "hand-over", 'o').text);
}

static void leave(OnlineGame *self)
{
    if (self->client->phase == CLIENT_PLAYING)
        online_keep(app_store(self->app), &self->kept, self->client, is_still_playing(self));
    client_leave(self->client);
    if (self->is_quitting)
        app_quit(self->app);
    else
        self->exits.leave(self->exits.owner);
}

static void after_question(void *data, int button)
{
    if (button == 1)
        leave(data);
}

/* Esc also puts a marble back, and one press too many should not lose the game. */
static void ask_before_leaving(OnlineGame *self)
{
    const bool hosts = self->session->request.hosts;
    if (self->client->phase != CLIENT_PLAYING || (!hosts && !is_still_playing(self))) {
        leave(self);
        return;
    }
    dialog_open(self->app, &(Dialog){.title = _("Leave the game?"),
                                     .text = hosts ? _("You are the host, so it ends for everyone.")
                                                   : _("You would forfeit, and cannot come back."),
                                     .tone = TONE_WARNING,
                                     .buttons = {{_("Stay"), 's'}, {_("Leave"), 'x'}},
                                     .chosen = after_question,
                                     .owner = self});
}

static bool act(void *data, const Event *event)
{
    OnlineGame *self = data;
    if (event->action == ACTION_HAND_OVER || event->action == ACTION_TAKE_BACK) {
        self->is_handed_over = !self->is_handed_over;
        drop_plans(self);
        online_game_advance(self);
    } else if (event->action == ACTION_PLAY_AGAIN) {
        self->exits.play_again(self->exits.owner);
    } else if (event->action == ACTION_STAND_IN) {
        client_let_computer_stand_in(self->client, commentary_absentee(self->client));
    } else if (event->action == ACTION_CHAT) {
        chat_open(self->app, self->session);
    } else if (event->action == ACTION_MUTE) {
        chat_toggle_mute(self->app, self->session);
    } else if (event->action == ACTION_BELL) {
        toggle_bell(self);
    } else if (event->action == ACTION_BACK || event->action == ACTION_QUIT) {
        self->is_quitting = event->action == ACTION_QUIT;
        ask_before_leaving(self);
    } else {
        return board_widget_act(self->widget, event);
    }
    return true;
}

static bool offers(const void *data, int action)
{
    const OnlineGame *self = data;
    if (action == ACTION_HAND_OVER || action == ACTION_TAKE_BACK)
        return is_still_playing(self) && self->is_handed_over == (action == ACTION_TAKE_BACK);
    if (action == ACTION_PLAY_AGAIN)
        return self->client->phase == CLIENT_RANKED;
    if (action == ACTION_STAND_IN)
        return commentary_absentee(self->client) && !self->session->request.watches;
    if (action == ACTION_CHAT || action == ACTION_MUTE)
        return self->client->is_extended;
    return board_widget_offers(self->widget, action);
}

static void click(void *data, const Mouse *mouse)
{
    const OnlineGame *self = data;
    board_widget_mouse(self->widget, mouse);
}

static void close_game(void *data)
{
    OnlineGame *self = data;
    timer_stop(&self->move_delay);
    timer_stop(&self->countdown);
    move_search_stop(&self->search);
    g_queue_clear_full(&self->unshown, (GDestroyNotify)checkers_free);
    archive_slip_clear(&self->kept);
    board_widget_free(self->widget);
    g_free(self);
}

OnlineGame *online_game_open(App *app, OnlineSession *session, const OnlineGameExits *exits)
{
    static const ScreenType type = {.name = N_("Chinese checkers"),
                                    .rules = rules,
                                    .bindings = online_game_bindings,
                                    .draw = draw,
                                    .act = act,
                                    .offers = offers,
                                    .mouse = click,
                                    .close = close_game};
    OnlineGame *self = g_new0(OnlineGame, 1);
    *self =
        (OnlineGame){.app = app, .session = session, .client = session->client, .exits = *exits};
    self->commentary.notices_heard = self->client->notice_count;
    self->widget = board_widget_new(app, on_picked, self);
    board_widget_show(self->widget, self->client->game);
    self->moves_seen = commentary_move_number(self->client->game);
    if (self->client->seat != CHECKERS_NONE)
        board_widget_put_at_bottom(self->widget, self->client->seat);
    app_push(app, &type, self);
    return self;
}
