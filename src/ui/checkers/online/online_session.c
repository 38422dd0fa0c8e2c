#include "ui/checkers/online/online_session.h"

#include "net/protocol/wire_board.h"

#include <unistd.h>

static const double bot_think_seconds = 0.5;

bool online_request_name(OnlineRequest *request, const char *room, const char *name, Error *error)
{
    /* Keyboards differ in whether an accent is a character of its own. */
    g_autofree char *composed_room = g_utf8_normalize(room, -1, G_NORMALIZE_NFC);
    g_autofree char *composed_name = g_utf8_normalize(name ? name : "", -1, G_NORMALIZE_NFC);
    room = composed_room ? composed_room : "";
    name = composed_name ? composed_name : "";
    if (!wire_check_room(room, error) || (!request->watches && !wire_check_name(name, error)))
        return false;
    g_strlcpy(request->room, room, sizeof request->room);
    g_strlcpy(request->name, request->watches ? "" : name, sizeof request->name);
    return true;
}

JoinRequest online_request_join(const OnlineRequest *request, const char *secret)
{
    return (JoinRequest){.room = request->room,
                         .name = request->name,
                         .secret = secret,
                         .purpose = request->watches ? JOIN_TO_WATCH : JOIN_TO_PLAY,
                         .unlisted = request->unlisted};
}

/* Those in the lobby, and the computer players still on their way there. */
static int expected_count(const OnlineSession *session)
{
    const Client *client = session->client;
    int count = client_head_count(client);
    for (guint i = 0; i < session->bots->len; i++)
        count += client_find_member(client, session->bots->pdata[i]) < 0;
    return count;
}

int online_session_seats(const OnlineSession *session)
{
    int seats = MIN(MAX(expected_count(session), session->request.players), WIRE_ROOM_SIZE);
    while (wire_seats(seats).count == 0)
        seats++;
    return seats;
}

static void add_bot(OnlineSession *session)
{
    Client *client = session->client;
    const BotSettings settings = {
        .level = session->request.level, .think_seconds = bot_think_seconds, .stays = true};
    const char *level = checkers_level_name(settings.level);
    char *name = g_strdup_printf("%s_%u", level, session->bots->len + 1);
    for (int retry = 1; client_find_member(client, name) >= 0; retry++) {
        g_free(name);
        name = g_strdup_printf("%s_%u_%d", level, session->bots->len + 1, retry);
    }
    Error error;
    if (!hosting_add_bot(session->hosting, client->room, name, &settings, &error))
        client_fail(client, error.message);
    g_ptr_array_add(session->bots, name);
}

/* The server starts once all are ready, so a host is ready only when the seats are full. The
 * computer players come one at a time, so that they sit in the order of their names. */
static void get_ready(OnlineSession *session)
{
    Client *client = session->client;
    if (client->phase != CLIENT_IN_LOBBY || session->request.watches)
        return;
    if (session->starts_with > 0 && client_head_count(client) >= session->starts_with)
        session->is_starting = true;
    if (!session->is_starting)
        return;
    if (!session->hosting || client_head_count(client) >= online_session_seats(session))
        client_ready(client);
    else if (expected_count(session) == client_head_count(client))
        add_bot(session);
}

void online_session_start(OnlineSession *session)
{
    session->is_starting = true;
    get_ready(session);
}

void online_session_take_back_start(OnlineSession *session)
{
    session->is_starting = false;
    session->starts_with = 0;
    client_unready(session->client);
}

static void on_message(void *data)
{
    OnlineSession *session = data;
    secret_keeper_follow(&session->secrets, session->client);
    get_ready(session);
    session->changed(session->owner);
}

static void join(OnlineSession *session)
{
    const Address address =
        session->hosting ? hosting_address(session->hosting) : session->request.address;
    link_close(session->link);
    const JoinRequest request = online_request_join(&session->request, session->secrets.secret);
    session->link = link_open(session->events, &address, &request);
    session->client = link_client(session->link);
    link_listen(session->link, on_message, session);
    g_ptr_array_set_size(session->bots, 0);
}

void online_session_rematch(OnlineSession *session)
{
    session->is_starting = false;
    session->starts_with = session->client->member_count;
    if (!client_rematch(session->client))
        join(session);
}

static Hosting *host(const OnlineRequest *request, Error *error)
{
    ServerSettings settings = server_defaults();
    settings.address.port = request->address.port;
    settings.room.turn_seconds = request->turn_seconds;
    settings.room.misses = request->misses;
    if (!request->admits_others)
        return hosting_start(&settings, error);
    settings.address = (Address){"::", request->address.port};
    Hosting *hosting = hosting_start(&settings, error);
    if (hosting)
        return hosting;
    /* This machine may have no IPv6. */
    settings.address = (Address){"0.0.0.0", request->address.port};
    return hosting_start(&settings, error);
}

OnlineSession *online_session_begin(struct event_base *events, Store *store,
                                    const OnlineRequest *request, Callback *changed, void *owner,
                                    Error *error)
{
    Hosting *hosting = request->hosts ? host(request, error) : NULL;
    if (request->hosts && !hosting)
        return NULL;
    Address shown = hosting ? hosting_address(hosting) : request->address;
    if (request->admits_others)
        gethostname(shown.host, ADDRESS_LONGEST_HOST);
    OnlineSession *session = g_new0(OnlineSession, 1);
    *session = (OnlineSession){
        .events = events,
        .bots = g_ptr_array_new_with_free_func(g_free),
        .request = *request,
        .changed = changed,
        .owner = owner,
        .hosting = hosting,
        .starts_with = hosting ? 0 : request->players,
        .secrets = secret_keeper(store, &request->address, request->room, request->name),
        .address = address_text(&shown)};
    join(session);
    return session;
}

void online_session_end(OnlineSession *session)
{
    link_close(session->link);
    hosting_stop(session->hosting);
    g_ptr_array_unref(session->bots);
    g_free(session);
}
