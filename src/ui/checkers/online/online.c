/* The forms for joining and for hosting. */
#include "ui/checkers/online/online.h"

#include "base/str.h"
#include "base/translate.h"
#include "ui/checkers/board/seat_look.h"
#include "ui/checkers/online/commentary.h"
#include "ui/checkers/online/lobby.h"
#include "ui/checkers/online/room_list.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/form.h"

#include <glib.h>

enum { JOIN_HOST, JOIN_ROOM, JOIN_NAME, JOIN_WISH, JOIN_FIELDS };
enum { WISH_PLAY, WISH_LIST, WISH_WATCH, WISH_UNLISTED };
enum {
    HOST_NAME,
    HOST_ROOM,
    HOST_PLAYERS,
    HOST_LEVEL,
    HOST_TURN,
    HOST_LATE,
    HOST_OTHERS,
    HOST_PORT,
    HOST_FIELDS
};

static const char host_key[] = "online.host";
static const char room_key[] = "online.room";
static const char players_key[] = "online.players";
static const char level_key[] = "online.level";
static const char turn_key[] = "online.turn";
static const char port_key[] = "online.port";

static const char *const player_counts[] = {"2", "3", "4", "6", NULL};

static const int turn_seconds[] = {15, 30, 60, 120, 300, 0};
enum { USUAL_TURN_SECONDS = 60, MISSES_FORGIVEN = 3 };

static const char no_hosting[] = N_("guests cannot host a game");
static const char no_server[] = N_("there is no server for guests here");

static void show_error(App *app, const char *title, const Error *error)
{
    const Error sentence = commentary_sentence(error);
    dialog_show_error(app, title, &sentence);
}

static void refuse(App *app, const char *reason)
{
    Error error;
    error_set(&error, "%s", reason);
    show_error(app, _("Online play"), &error);
}

static void open_join_form(App *app, const char *room, int wish);

static void return_to_form(App *app, const OnlineRequest *request, const char *title,
                           const Error *error)
{
    if (request->hosts)
        online_host_open(app);
    else
        open_join_form(app, NULL,
                       request->watches    ? WISH_WATCH
                       : request->unlisted ? WISH_UNLISTED
                                           : WISH_PLAY);
    show_error(app, title, error);
}

static bool check_guest(const App *app, const OnlineRequest *request, Error *error)
{
    Address allowed;
    if (request->hosts)
        return error_set(error, "%s", _(no_hosting));
    if (!app_kiosk_server(app) || !address_parse(app_kiosk_server(app), &allowed, NULL))
        return error_set(error, "%s", _(no_server));
    return (g_str_equal(allowed.host, request->address.host) &&
            allowed.port == request->address.port) ||
           error_set(error, _("guests can join only the server that is set for them"));
}

/* A guest's name on the leaderboard may have spaces and signs, which the wire does not take. */
static char *usual_name(App *app)
{
    const char *user = app_is_kiosk(app) ? NULL : g_getenv("USER");
    return wire_name_like(settings_get(app_settings(app), SETTING_NAME, user ? user : ""));
}

static void remember_name(App *app, const char *name)
{
    g_autofree char *usual = usual_name(app);
    if (wire_check_name(name, NULL) && !g_str_equal(name, usual))
        settings_set(app_settings(app), SETTING_NAME, name);
}

static void remember(App *app, const OnlineRequest *request)
{
    Settings *settings = app_settings(app);
    settings_set(settings, room_key, request->room);
    remember_name(app, request->name);
    if (request->hosts) {
        settings_set_int(settings, players_key, request->players);
        settings_set(settings, level_key, checkers_level_name(request->level));
        settings_set_int(settings, turn_key, (int)request->turn_seconds);
        settings_set_int(settings, port_key, request->address.port);
    } else {
        settings_set(settings, host_key, address_text(&request->address).text);
    }
}

bool online_open(App *app, const OnlineRequest *request, Error *error)
{
    if (app_is_kiosk(app) && !check_guest(app, request, error))
        return false;
    remember(app, request);
    return lobby_open(app, request, return_to_form, error);
}

static void open_from_form(App *app, const OnlineRequest *request)
{
    Error error;
    if (!online_open(app, request, &error))
        return_to_form(app, request, _("Cannot start"), &error);
}

static Field room_field(App *app)
{
    Field field = field_text(_("Room"), settings_get(app_settings(app), room_key, "friends"));
    field.help = _("Those who give the same room play together.");
    return field;
}

static Field name_field(App *app)
{
    g_autofree char *name = usual_name(app);
    Field field = field_text(C_("player", "Name"), name);
    field.help = _("Up to 20 letters, digits and underscores.");
    return field;
}

static bool read_names(const Field *room, const Field *name, OnlineRequest *request, Error *error)
{
    LineEdit typed[] = {room->edit, name->edit};
    return online_request_name(request, g_strstrip(typed[0].text), g_strstrip(typed[1].text),
                               error);
}

static bool asks_for_list(const Field *fields)
{
    return fields[JOIN_WISH].value == WISH_LIST || !*fields[JOIN_ROOM].edit.text;
}

static bool read_join_form(const Field *fields, OnlineRequest *request, Error *error)
{
    LineEdit host = fields[JOIN_HOST].edit;
    const char *typed = g_strstrip(host.text);
    *request = (OnlineRequest){.watches = fields[JOIN_WISH].value == WISH_WATCH,
                               .unlisted = fields[JOIN_WISH].value == WISH_UNLISTED};
    if (!*typed)
        return error_set(error, _("type the server's name or address"));
    return address_parse(typed, &request->address, error) &&
           (asks_for_list(fields) ||
            read_names(&fields[JOIN_ROOM], &fields[JOIN_NAME], request, error));
}

/* Returns false, as error_set does. */
static bool reword(Error *error)
{
    *error = commentary_sentence(error);
    return false;
}

static bool check_join_form(void *app, const Field *fields, Error *error)
{
    (void)app;
    OnlineRequest request;
    return read_join_form(fields, &request, error) || reword(error);
}

static bool has_player(const ClientRoom *room, const char *name)
{
    for (int i = 0; i < room->player_count; i++)
        if (g_str_equal(room->players[i], name))
            return true;
    return false;
}

/* A game under way can only be watched, except by someone who is coming back to it. */
static void enter_listed_room(App *app, const Address *server, const ClientRoom *room, bool watches)
{
    g_autofree char *name = usual_name(app);
    if (!room || (!watches && (!room->playing || has_player(room, name)))) {
        open_join_form(app, room ? room->name : NULL, WISH_PLAY);
        return;
    }
    OnlineRequest request = {.address = *server, .watches = true};
    g_strlcpy(request.room, room->name, sizeof request.room);
    open_from_form(app, &request);
}

static void submit_join_form(void *app, const Field *fields)
{
    OnlineRequest request;
    if (!read_join_form(fields, &request, NULL))
        return;
    if (!asks_for_list(fields)) {
        open_from_form(app, &request);
        return;
    }
    settings_set(app_settings(app), host_key, address_text(&request.address).text);
    remember_name(app, fields[JOIN_NAME].edit.text);
    room_list_open(app, &request.address, enter_listed_room);
}

/* With NULL for `room`, the one that is remembered. */
static void open_join_form(App *app, const char *room, int wish)
{
    const char *host = app_is_kiosk(app) ? app_kiosk_server(app)
                                         : settings_get(app_settings(app), host_key, "localhost");
    const char *const wishes[] = {C_("join to", "play"), C_("join to", "see the rooms"),
                                  C_("join to", "watch"), C_("join to", "play, unlisted"), NULL};
    Field fields[JOIN_FIELDS] = {[JOIN_HOST] = field_text(C_("server", "Host"), host),
                                 [JOIN_ROOM] = room_field(app),
                                 [JOIN_NAME] = name_field(app),
                                 [JOIN_WISH] = field_choice(C_("join to", "To"), wishes, wish)};
    if (room)
        line_edit_set(&fields[JOIN_ROOM].edit, room);
    fields[JOIN_HOST].help = _("A name or address, then :PORT unless that is 16666.");
    fields[JOIN_HOST].hidden = app_is_kiosk(app);
    fields[JOIN_WISH].help = _("An unlisted room is found only by those who know its name.");
    form_open(app, &(Form){.title = _("Join a game"),
                           .button = _("Join"),
                           .fields = fields,
                           .count = JOIN_FIELDS,
                           .check = check_join_form,
                           .submitted = submit_join_form,
                           .owner = app});
}

void online_join_open(App *app)
{
    Address server;
    if (!app_is_kiosk(app))
        open_join_form(app, NULL, WISH_PLAY);
    else if (app_kiosk_server(app) && address_parse(app_kiosk_server(app), &server, NULL))
        room_list_open(app, &server, enter_listed_room);
    else
        refuse(app, _(no_server));
}

static bool read_host_form(const Field *fields, OnlineRequest *request, Error *error)
{
    *request = (OnlineRequest){.hosts = true,
                               .admits_others = fields[HOST_OTHERS].value != 0,
                               .address.port = fields[HOST_PORT].value,
                               .turn_seconds = turn_seconds[fields[HOST_TURN].value],
                               .misses = fields[HOST_LATE].value == 0 ? MISSES_FORGIVEN : 0,
                               .level = bot_levels[fields[HOST_LEVEL].value]};
    str_to_int(player_counts[fields[HOST_PLAYERS].value], 0, WIRE_ROOM_SIZE, &request->players);
    return read_names(&fields[HOST_ROOM], &fields[HOST_NAME], request, error);
}

static bool check_host_form(void *app, const Field *fields, Error *error)
{
    (void)app;
    OnlineRequest request;
    return read_host_form(fields, &request, error) || reword(error);
}

static void submit_host_form(void *app, const Field *fields)
{
    OnlineRequest request;
    if (read_host_form(fields, &request, NULL))
        open_from_form(app, &request);
}

/* The index among `words` of the one that is stored. */
static int remembered_choice(App *app, const char *key, const char *const *words, const char *usual)
{
    for (int i = 0; words[i]; i++)
        if (g_str_equal(words[i], settings_get(app_settings(app), key, usual)))
            return i;
    return 0;
}

static int remembered_turn(App *app)
{
    const int seconds =
        settings_get_int(app_settings(app), turn_key, 0, G_MAXINT, USUAL_TURN_SECONDS);
    for (size_t i = 0; i < G_N_ELEMENTS(turn_seconds); i++)
        if (turn_seconds[i] == seconds)
            return (int)i;
    return 0;
}

static void hide_penalty_without_clock(void *app, Field *fields)
{
    (void)app;
    fields[HOST_LATE].hidden = turn_seconds[fields[HOST_TURN].value] == 0;
}

/* Who may join is never remembered: opening a port to the network is a choice made each time. */
void online_host_open(App *app)
{
    if (app_is_kiosk(app)) {
        refuse(app, _(no_hosting));
        return;
    }
    const int port = settings_get_int(app_settings(app), port_key, 0, ADDRESS_LAST_PORT, WIRE_PORT);
    const char *levels[BOT_LEVELS + 1] = {NULL};
    for (int i = 0; i < BOT_LEVELS; i++)
        levels[i] = level_label(bot_levels[i]);
    const char *const turns[] = {_("15 seconds"), _("30 seconds"), _("1 minute"), _("2 minutes"),
                                 _("5 minutes"),  _("no limit"),   NULL};
    const char *const penalties[] = {_("the computer moves"), C_("penalty", "forfeit"), NULL};
    const char *const audiences[] = {_("this machine only"), _("other machines too"), NULL};
    Field fields[HOST_FIELDS] = {
        [HOST_NAME] = name_field(app),
        [HOST_ROOM] = room_field(app),
        [HOST_PLAYERS] = field_choice(C_("how many", "Players"), player_counts,
                                      remembered_choice(app, players_key, player_counts, "2")),
        [HOST_LEVEL] = field_choice(_("Computer"), levels,
                                    remembered_choice(app, level_key, bot_level_names, "easy")),
        [HOST_TURN] = field_choice(C_("time for a move", "Turn"), turns, remembered_turn(app)),
        [HOST_LATE] = field_choice(_("Time up"), penalties, 0),
        [HOST_OTHERS] = field_choice(_("Open to"), audiences, 0),
        [HOST_PORT] = field_number(_("Port"), 0, ADDRESS_LAST_PORT, port),
    };
    fields[HOST_PLAYERS].help = _("The computer takes the seats that are empty when you start.");
    fields[HOST_LEVEL].help = _("How well it plays in those seats.");
    fields[HOST_TURN].help = _("The time for one move.");
    fields[HOST_LATE].help =
        _("The computer moves three times in a row at most; then it is a forfeit.");
    fields[HOST_OTHERS].help = _("There is no password: whoever can reach the port can join.");
    fields[HOST_PORT].help = _("0 picks a free one.");
    form_open(app, &(Form){.title = _("Host a game"),
                           .button = C_("button", "Host"),
                           .fields = fields,
                           .count = HOST_FIELDS,
                           .changed = hide_penalty_without_clock,
                           .check = check_host_form,
                           .submitted = submit_host_form,
                           .owner = app});
}
