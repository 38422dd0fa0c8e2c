#include "ui/checkers/online/visit.h"

#include "net/hosting.h"
#include "net/protocol/wire_board.h"

#include <glib.h>
#include <unistd.h>

static const double bot_think_seconds = 0.5;

struct Visit {
    struct event_base *events;
    OnlineRequest request;
    Callback *changed;
    void *owner;
    Hosting *hosting;
    AddressText shown_address;
    Link *link;
    bool is_starting;
    GPtrArray *bots; /* their names */
};

const OnlineRequest *visit_request(const Visit *visit)
{
    return &visit->request;
}

Client *visit_client(const Visit *visit)
{
    return link_client(visit->link);
}

const char *visit_address(const Visit *visit)
{
    return visit->shown_address.text;
}

bool visit_is_starting(const Visit *visit)
{
    return visit->is_starting;
}

/* Those in the lobby, and the computer players still on their way there. */
static int expected_count(const Visit *visit)
{
    const Client *client = visit_client(visit);
    int count = client_head_count(client);
    for (guint i = 0; i < visit->bots->len; i++)
        count += client_find_member(client, visit->bots->pdata[i]) < 0;
    return count;
}

int visit_seats(const Visit *visit)
{
    int seats = MIN(MAX(expected_count(visit), visit->request.players), WIRE_ROOM_SIZE);
    while (wire_seats(seats).count == 0)
        seats++;
    return seats;
}

static void add_bot(Visit *visit)
{
    Client *client = visit_client(visit);
    const BotSettings settings = {.level = visit->request.level,
                                  .think_seconds = bot_think_seconds};
    const char *level = checkers_level_name(settings.level);
    char *name = g_strdup_printf("%s_%u", level, visit->bots->len + 1);
    for (int retry = 1; client_find_member(client, name) >= 0; retry++) {
        g_free(name);
        name = g_strdup_printf("%s_%u_%d", level, visit->bots->len + 1, retry);
    }
    Error error;
    if (!hosting_add_bot(visit->hosting, client->room, name, &settings, &error))
        client_fail(client, error.message);
    g_ptr_array_add(visit->bots, name);
}

/* The server starts once all are ready, so a host is ready only when the seats are full. The
 * computer players come one at a time, so that they sit in the order of their names. */
static void get_ready(Visit *visit)
{
    Client *client = visit_client(visit);
    const int players = visit->request.players;
    if (client->phase != CLIENT_IN_LOBBY)
        return;
    if (!visit->hosting && players > 0 && client_head_count(client) >= players)
        visit->is_starting = true;
    if (!visit->is_starting)
        return;
    if (!visit->hosting || client_head_count(client) >= visit_seats(visit))
        client_ready(client);
    else if (expected_count(visit) == client_head_count(client))
        add_bot(visit);
}

void visit_start(Visit *visit)
{
    visit->is_starting = true;
    get_ready(visit);
}

static void on_message(void *data)
{
    Visit *visit = data;
    get_ready(visit);
    visit->changed(visit->owner);
}

void visit_flush(Visit *visit)
{
    link_flush(visit->link);
}

void visit_again(Visit *visit)
{
    const Address address =
        visit->hosting ? hosting_address(visit->hosting) : visit->request.address;
    link_close(visit->link);
    visit->link = link_open(visit->events, &address, visit->request.room, visit->request.name);
    link_listen(visit->link, on_message, visit);
    visit->is_starting = false;
    g_ptr_array_set_size(visit->bots, 0);
}

static Hosting *host(const OnlineRequest *request, Error *error)
{
    ServerSettings settings = server_defaults();
    settings.address.port = request->address.port;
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

Visit *visit_begin(struct event_base *events, const OnlineRequest *request, Callback *changed,
                   void *owner, Error *error)
{
    Hosting *hosting = request->hosts ? host(request, error) : NULL;
    if (request->hosts && !hosting)
        return NULL;
    Address shown = hosting ? hosting_address(hosting) : request->address;
    if (request->admits_others)
        gethostname(shown.host, ADDRESS_LONGEST_HOST);
    Visit *visit = g_new0(Visit, 1);
    *visit = (Visit){.events = events,
                     .bots = g_ptr_array_new_with_free_func(g_free),
                     .request = *request,
                     .changed = changed,
                     .owner = owner,
                     .hosting = hosting,
                     .shown_address = address_text(&shown)};
    visit_again(visit);
    return visit;
}

void visit_end(Visit *visit)
{
    link_close(visit->link);
    hosting_stop(visit->hosting);
    g_ptr_array_unref(visit->bots);
    g_free(visit);
}
