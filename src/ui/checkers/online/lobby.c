#include "ui/checkers/online/lobby.h"

#include "base/numbers.h"
#include "base/translate.h"
#include "net/protocol/wire_board.h"
#include "ui/checkers/board/players_panel.h"
#include "ui/checkers/board/seat_look.h"
#include "ui/checkers/board/star_view.h"
#include "ui/checkers/online/chat.h"
#include "ui/checkers/online/commentary.h"
#include "ui/checkers/online/game_screen.h"

#include <glib.h>

enum {
    ACTION_START = ACTION_OWN,
    ACTION_READY,
    ACTION_UNREADY,
    ACTION_CHAT,
    ACTION_MUTE,
    ACTION_CANCEL
};
enum { ROWS_A_SEAT = 3, BANNER_ROWS = 2 };

typedef struct {
    App *app;
    OnlineSession *session;
    OnlineGame *game; /* the screen above, once the game has begun */
    LobbyFailed *failed;
    Timer chat_fades;
    int notices_heard;
    bool is_closed;
} Lobby;

const Binding lobby_bindings[] = {
    {ACTION_START,
     {K_ENTER, ' '},
     N_("Start"),
     N_("As the host: start, with computers in the spare seats"),
     "select"},
    {ACTION_READY, {K_ENTER, ' '}, N_("Ready"), N_("Say that you are ready"), "select"},
    {ACTION_UNREADY, {K_ENTER, ' '}, N_("Not ready"), N_("Take that back"), "select"},
    CHAT_BINDINGS(ACTION_CHAT, ACTION_MUTE),
    {ACTION_CANCEL, {K_ESCAPE}, N_("Cancel"), NULL, "back"},
    {0},
};

static const char rules[] = N_(
    "Everyone who gives the same server and room meets here. The game starts as soon as 2, 3, 4 or "
    "6 are in the room and all are ready, so wait for your friends before you are.\n\n"
    "If your connection drops in a game, or this program stops, join again under the same name "
    "to get your seat back. The servers of other programs cannot do that, nor chat, nor let you "
    "take back being ready.");

static void leave(void *data)
{
    Lobby *self = data;
    self->is_closed = true;
    app_close(self->app, self);
}

static void play_again(void *data)
{
    Lobby *self = data;
    app_return_to(self->app, self);
    self->game = NULL;
    online_session_rematch(self->session);
}

static void follow_session(void *data)
{
    Lobby *self = data;
    const Client *client = self->session->client;
    if (self->is_closed)
        return;
    if (client->phase == CLIENT_FAILED) {
        const bool was_inside = client->is_extended || client->member_count > 0;
        if (self->game)
            online_game_follow(self->game);
        leave(self);
        self->failed(self->app, &self->session->request,
                     was_inside ? _("Disconnected") : _("Cannot join"), &client->notice);
    } else if (self->game) {
        online_game_follow(self->game);
    } else if (client->game) {
        app_return_to(self->app, self);
        self->game =
            online_game_open(self->app, self->session, &(OnlineGameExits){leave, play_again, self});
        online_game_follow(self->game);
    } else if (client->notice_count > self->notices_heard) {
        app_notice(self->app, TONE_BAD, "%s", commentary_sentence(&client->notice).message);
    }
    self->notices_heard = client->notice_count;
}

static void tick(void *data)
{
    Lobby *self = data;
    if (self->game)
        online_game_advance(self->game);
    chat_wake_when_faded(self->app, self->session, &self->chat_fades);
    link_flush(self->session->link);
}

/* Servers seat in order of joining. Those who have left unnamed may still be listed, so the
 * newest, ourselves among them, are the ones shown. */
typedef struct {
    CheckersSeats seats;
    const ClientMember *members;
    int count;
    int own; /* an index, or -1 */
} Seating;

static Seating seating_of(const OnlineSession *session)
{
    const Client *client = session->client;
    const int count = MIN(client->member_count, WIRE_ROOM_SIZE);
    int seats = MAX(online_session_seats(session), count);
    seats += wire_seats(seats).count == 0;
    const int hidden = client->member_count - count;
    return (Seating){wire_seats(seats), client->members + hidden, count,
                     MAX(client_find_member(client, client->id.text) - hidden, -1)};
}

static void draw_star(Frame *frame, const StarLayout *layout, const Seating *seating)
{
    Checkers *game = checkers_new(&seating->seats, CHECKERS_FAIR);
    for (int i = seating->count; i < seating->seats.count; i++)
        checkers_forfeit(game, seating->seats.seats[i]);
    const StarScene scene = star_scene_of(game);
    star_draw(frame, layout, &scene);
    checkers_free(game);
}

static void draw_seat(Frame *frame, Rect row, const Seating *seating, int index)
{
    const int seat = seating->seats.seats[index];
    const Style own = {seat_color(frame->look, seat), COLOR_NONE, STYLE_BOLD};
    const Style note = {COLOR(0xA8A8A8, ANSI_WHITE), COLOR_NONE, 0};
    canvas_put(frame->canvas, row.x + 1, row.y, seat_glyph(frame->look, seat), own);
    row = (Rect){row.x + 3, row.y, row.width - 4, 1};
    if (index >= seating->count) {
        canvas_label(frame->canvas, row, ALIGN_LEFT, note, _("Empty seat"));
        return;
    }
    const ClientMember *member = &seating->members[index];
    Rect name = row;
    if (member->wins > 0)
        name.width -= 1 + canvas_labelf(frame->canvas, row, ALIGN_RIGHT, note,
                                        P_("%d win", "%d wins", member->wins), member->wins);
    canvas_label(frame->canvas, name, ALIGN_LEFT, own, member->name);
    row = rect_row(row, 1);
    if (member->ready)
        canvas_label(frame->canvas, row, ALIGN_LEFT,
                     (Style){frame->palette->chalk, COLOR_NONE, STYLE_BOLD}, _("✓ ready"));
    else
        canvas_label(frame->canvas, row, ALIGN_LEFT, note,
                     member->is_away ? _("away") : _("not ready"));
    if (index == seating->own)
        canvas_label(frame->canvas, row, ALIGN_RIGHT, note, _("you"));
}

static void draw_card(Frame *frame, Rect room, const OnlineSession *session, const Seating *seating)
{
    const Client *client = session->client;
    const int rows = BANNER_ROWS + seating->seats.count * ROWS_A_SEAT;
    const Rect box = rect_centred(room, room.width, MIN(rows, room.height));
    const Style banner = frame_chosen_style(frame);
    canvas_fill(frame->canvas, box, ' ', (Style){COLOR_NONE, frame->palette->felt, 0});
    canvas_fill(frame->canvas, rect_row(box, 0), ' ', banner);
    if (client->phase == CLIENT_JOINING || client->is_cut_off)
        canvas_label(frame->canvas, box, ALIGN_CENTRE, banner, _("Connecting"));
    else
        canvas_labelf(frame->canvas, box, ALIGN_CENTRE, banner, _("%d in the lobby"),
                      client_head_count(client));
    for (int i = 0; i < seating->seats.count; i++)
        draw_seat(frame, rect_row(box, BANNER_ROWS + i * ROWS_A_SEAT), seating, i);
}

static const char *advice(const OnlineSession *session)
{
    const int heads = client_head_count(session->client);
    if (session->request.watches)
        return _("You are watching. The game starts when all are ready.");
    if (!session->is_starting && session->request.hosts)
        return heads < online_session_seats(session) ? _("Wait for friends, or press Enter to "
                                                         "start with computers in the empty seats.")
                                                     : _("Press Enter to start.");
    if (!session->is_starting)
        return _("Press Enter once everyone is here. The game starts when all are ready.");
    if (heads == 1)
        return _("Waiting for another player.");
    return wire_seats(heads).count == 0 ? _("Five cannot play: one more must come, or one go.")
                                        : _("Waiting for the others to be ready.");
}

static void draw_words(Frame *frame, const OnlineSession *session)
{
    const Client *client = session->client;
    frame_title(frame, _("online"));
    frame_stat(frame, C_("server", "Host"), "%s", session->address.text);
    frame_stat(frame, _("Room"), "%s", client->room);
    if (client->is_extended && client->turn_seconds > 0)
        frame_stat(frame, C_("time for a move", "Turn"), _("%g s"), client->turn_seconds);
    if (client->unnamed_leavers > 0)
        frame_stat(frame, _("Left, though listed"), "%d", client->unnamed_leavers);
    if (client->phase == CLIENT_JOINING || client->is_cut_off)
        frame_message(frame, TONE_PLAIN, _("Connecting to %s. Esc cancels."),
                      session->address.text);
    else if (chat_latest(session))
        frame_message(frame, TONE_GOOD, "%s", chat_latest(session));
    else if (*client->similar_room && client_head_count(client) == 1)
        frame_message(frame, TONE_WARNING, _("There is also a room %s. Are your friends there?"),
                      client->similar_room);
    else
        frame_message(frame, TONE_PLAIN, "%s", advice(session));
    if (client->phase == CLIENT_IN_LOBBY && !client->is_extended)
        canvas_label(frame->canvas, rect_row(frame->area, frame->area.height - 1), ALIGN_CENTRE,
                     frame_muted_style(frame),
                     _("This server has no chat, no watching, no true clock and no coming back."));
}

static void draw(void *data, Frame *frame)
{
    const OnlineSession *session = ((const Lobby *)data)->session;
    const Seating seating = seating_of(session);
    const int bottom = seating.seats.seats[MAX(seating.own, 0)];
    const int sixths = int_wrap(CHECKERS_BOTTOM_CAMP - bottom, CHECKERS_CAMPS);
    StarLayout layout;
    Rect card;
    if (!players_panel_lay_out(frame, sixths, &layout, &card))
        return;
    draw_star(frame, &layout, &seating);
    draw_card(frame, card, session, &seating);
    draw_words(frame, session);
}

static bool offers(const void *data, int action)
{
    const Lobby *self = data;
    const ClientPhase phase = self->session->client->phase;
    if (action == ACTION_CANCEL)
        return phase == CLIENT_JOINING;
    if (action == ACTION_BACK)
        return phase != CLIENT_JOINING;
    if (action == ACTION_CHAT || action == ACTION_MUTE)
        return self->session->client->is_extended;
    if (action == ACTION_UNREADY)
        return self->session->is_starting && client_has_extension(self->session->client);
    if (action != ACTION_START && action != ACTION_READY)
        return true;
    return phase == CLIENT_IN_LOBBY && !self->session->is_starting &&
           !self->session->request.watches &&
           self->session->request.hosts == (action == ACTION_START);
}

static bool act(void *data, const Event *event)
{
    Lobby *self = data;
    if (event->action == ACTION_START || event->action == ACTION_READY)
        online_session_start(self->session);
    else if (event->action == ACTION_UNREADY)
        online_session_take_back_start(self->session);
    else if (event->action == ACTION_CHAT)
        chat_open(self->app, self->session);
    else if (event->action == ACTION_MUTE)
        chat_toggle_mute(self->app, self->session);
    else if (event->action == ACTION_CANCEL || event->action == ACTION_BACK)
        leave(self);
    else
        return false;
    return true;
}

static void close_lobby(void *data)
{
    Lobby *self = data;
    timer_stop(&self->chat_fades);
    online_session_end(self->session);
    g_free(self);
}

bool lobby_open(App *app, const OnlineRequest *request, LobbyFailed *failed, Error *error)
{
    static const ScreenType type = {.name = N_("Chinese checkers"),
                                    .rules = rules,
                                    .bindings = lobby_bindings,
                                    .tick = tick,
                                    .draw = draw,
                                    .act = act,
                                    .offers = offers,
                                    .close = close_lobby};
    Lobby *self = g_new0(Lobby, 1);
    *self = (Lobby){.app = app, .failed = failed};
    self->session =
        online_session_begin(app_events(app), app_store(app), request, follow_session, self, error);
    if (!self->session) {
        g_free(self);
        return false;
    }
    app_push(app, &type, self);
    return true;
}
