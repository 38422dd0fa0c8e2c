#include "ui/checkers/online/room_list.h"

#include "base/memory.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "ui/checkers/board/seat_look.h"
#include "ui/checkers/online/commentary.h"
#include "ui/widgets/list.h"

enum { ACTION_LOOK_ON = ACTION_OWN, ACTION_NEW_ROOM };
enum { REFRESH_SECONDS = 3, WIDEST = 100, NAME_COLUMNS = 22, STATE_GAP = 3 };

typedef struct {
    App *app;
    Address server;
    RoomChosen *chosen;
    Link *link;
    Timer refresh;
    GArray *rooms; /* NULL until the first answer */
    int total;
    Error problem;
    List list;
} RoomList;

const Binding room_list_bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, NULL, N_("Choose a room"), "move"},
    {ACTION_SELECT,
     {K_ENTER, ' '},
     N_("Join"),
     N_("Join the room, or watch if its game has begun"),
     "select"},
    {ACTION_LOOK_ON, {'v'}, N_("Spectate"), N_("Watch the room's games"), "look-on"},
    {ACTION_NEW_ROOM,
     {'n', K_ENTER},
     N_("New room"),
     N_("Name a room of your own, or an unlisted one"),
     "new-room"},
    {0},
};

static int room_count(const RoomList *self)
{
    return self->rooms ? (int)self->rooms->len : 0;
}

static const ClientRoom *room_at(const RoomList *self, int index)
{
    return &g_array_index(self->rooms, ClientRoom, index);
}

/* The choice stays on its room as others come and go. */
static void take_rooms(RoomList *self, const Client *client)
{
    int chosen = 0;
    for (guint i = 0; i < client->rooms->len && room_count(self) > 0; i++)
        if (g_str_equal(g_array_index(client->rooms, ClientRoom, i).name,
                        room_at(self, self->list.chosen)->name))
            chosen = (int)i;
    g_clear_pointer(&self->rooms, g_array_unref);
    self->rooms = g_array_ref(client->rooms);
    self->total = client->room_total;
    self->list.chosen = chosen;
    self->list.count = room_count(self);
}

static void ask(void *data);

static void follow(void *data)
{
    RoomList *self = data;
    const Client *client = link_client(self->link);
    if (client->phase == CLIENT_FAILED) {
        self->problem = commentary_sentence(&client->notice);
    } else if (client->phase == CLIENT_LISTED) {
        take_rooms(self, client);
        timer_start(&self->refresh, app_events(self->app), REFRESH_SECONDS, ask, self);
    }
}

static void ask(void *data)
{
    RoomList *self = data;
    link_close(self->link);
    self->link = link_open(app_events(self->app), &self->server,
                           &(JoinRequest){.room = "", .name = "", .purpose = JOIN_TO_LIST});
    link_listen(self->link, follow, self);
}

static const char *state_name(bool is_playing)
{
    return is_playing ? C_("room", "playing") : C_("room", "waiting");
}

static void draw_row(Frame *frame, Rect row, Style style, const char *name, const char *state,
                     const char *players)
{
    const int taken =
        NAME_COLUMNS + MAX(utf8_width(state_name(true)), utf8_width(state_name(false))) + STATE_GAP;
    canvas_label(frame->canvas, (Rect){row.x, row.y, NAME_COLUMNS - 2, 1}, ALIGN_LEFT, style, name);
    canvas_text(frame->canvas, row.x + NAME_COLUMNS, row.y, style, state);
    canvas_label(frame->canvas, (Rect){row.x + taken, row.y, row.width - taken, 1}, ALIGN_LEFT,
                 style, players);
}

static void draw_rooms(RoomList *self, Frame *frame, Rect page)
{
    draw_row(frame, rect_inset(rect_row(page, 0), 1, 0), frame_heading_style(frame), _("Room"), "",
             _("Players"));
    list_place(&self->list, frame, (Rect){page.x, page.y + 1, page.width, page.height - 1},
               room_count(self));
    for (int i = self->list.top; i < list_end(&self->list); i++) {
        const ClientRoom *room = room_at(self, i);
        g_auto(Text) players = {0};
        for (int player = 0; player < room->player_count; player++)
            text_addf(&players, "%s%s", player > 0 ? name_separator() : "", room->players[player]);
        Style style;
        const Rect row = list_row(&self->list, frame, i, &style);
        draw_row(frame, row, style, room->name, state_name(room->playing), text_string(&players));
    }
}

static void draw(void *data, Frame *frame)
{
    RoomList *self = data;
    const Rect area = frame->area;
    const Rect page = rect_centred(area, MIN(area.width - 4, WIDEST), area.height - 2);
    frame_title(frame, _("rooms"));
    if (!app_is_kiosk(self->app))
        frame_stat(frame, C_("server", "Host"), "%s", address_text(&self->server).text);
    if (self->total > room_count(self))
        frame_stat(frame, _("Not shown"), "%d", self->total - room_count(self));
    if (room_count(self) > 0)
        draw_rooms(self, frame, page);
    else if (!self->problem.message[0])
        canvas_label(frame->canvas, rect_row(page, page.height / 2), ALIGN_CENTRE, STYLE_PLAIN,
                     self->rooms ? _("Nobody is here yet. Press Enter to open a room.")
                                 : _("Asking the server."));
    if (self->problem.message[0])
        frame_message(frame, TONE_BAD, "%s", self->problem.message);
}

static void choose(RoomList *self, const ClientRoom *room, bool watches)
{
    app_close(self->app, self);
    self->chosen(self->app, &self->server, room, watches);
}

static bool take_key(void *data, Key key)
{
    RoomList *self = data;
    return room_count(self) > 0 && list_key(&self->list, key);
}

static bool offers(const void *data, int action)
{
    const bool needs_room =
        action == ACTION_MOVE || action == ACTION_SELECT || action == ACTION_LOOK_ON;
    return !needs_room || room_count(data) > 0;
}

static bool act(void *data, const Event *event)
{
    RoomList *self = data;
    if (event->action == ACTION_MOVE)
        list_move(&self->list, event->dy);
    else if (event->action == ACTION_SELECT || event->action == ACTION_LOOK_ON)
        choose(self, room_at(self, self->list.chosen), event->action == ACTION_LOOK_ON);
    else if (event->action == ACTION_NEW_ROOM)
        choose(self, NULL, false);
    else
        return false;
    return true;
}

static void click(void *data, const Mouse *mouse)
{
    RoomList *self = data;
    if (room_count(self) > 0 && list_mouse(&self->list, mouse) == LIST_CLICKED_AGAIN)
        choose(self, room_at(self, self->list.chosen), false);
}

static void close_list(void *data)
{
    RoomList *self = data;
    link_close(self->link);
    timer_stop(&self->refresh);
    g_clear_pointer(&self->rooms, g_array_unref);
    g_free(self);
}

void room_list_open(App *app, const Address *server, RoomChosen *chosen)
{
    static const ScreenType type = {
        .name = N_("Chinese checkers"),
        .rules = N_("Join a room in which people are waiting, or watch one whose game has begun."),
        .bindings = room_list_bindings,
        .draw = draw,
        .key = take_key,
        .act = act,
        .offers = offers,
        .mouse = click,
        .close = close_list};
    RoomList *self = g_new0(RoomList, 1);
    *self = (RoomList){.app = app, .server = *server, .chosen = chosen};
    ask(self);
    app_push(app, &type, self);
}
