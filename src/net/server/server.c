#include "net/server/server.h"

#include "net/protocol/tcp.h"
#include "net/server/events.h"
#include "net/server/hall.h"
#include "net/server/log.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <netdb.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

/* So that a crowd at the door does not hold up the games inside. */
enum { NEWCOMERS_AT_ONCE = 32 };
static const double rest_seconds = 0.2;
static const int stop_signals[] = {SIGTERM, SIGINT};

struct Server {
    ServerSettings settings;
    struct event_base *loop;
    ServerLog *log;
    Hall *hall;
    int listener;
    int spare; /* given up for a moment when no descriptor is left, to turn a newcomer away */
    struct event *knock;
    struct event *rested;
    struct event *signals[G_N_ELEMENTS(stop_signals)];
};

ServerSettings server_defaults(void)
{
    return (ServerSettings){
        .address = {"127.0.0.1", WIRE_PORT},
        .room = {.rules = CHECKERS_FAIR, .turn_seconds = WIRE_TURN_SECONDS, .pauses = true},
        .limits = {.burst_lines = 200,
                   .lines_per_second = 20,
                   .unsent_bytes = 65536,
                   .refused_joins = 20,
                   .seconds_without_room = 60,
                   .seconds_in_lobby = 3600},
        .log_descriptor = -1,
    };
}

static int open_spare(void)
{
    return open("/dev/null", O_RDONLY | O_CLOEXEC);
}

/* Returns false if not even that can be done. */
static bool turn_away(Server *server)
{
    if (server->spare >= 0)
        close(server->spare);
    Endpoint peer;
    const int descriptor = tcp_accept(server->listener, &peer);
    const bool handled = descriptor >= 0 || errno == EAGAIN;
    if (descriptor >= 0) {
        const Address address = address_of_endpoint(&peer);
        server_log(server->log, "%s turned away: no descriptor is left",
                   address_text(&address).text);
        Text refusal = {0};
        wire_write_error(&refusal, WIRE_OTHER_ERROR, "the server is full");
        tcp_send(descriptor, &refusal);
        text_free(&refusal);
        close(descriptor);
    }
    server->spare = open_spare();
    return handled;
}

/* The listener stays readable while accepting fails, so without a rest the loop would spin. */
static void rest(Server *server)
{
    event_del(server->knock);
    events_set_timer(server->rested, rest_seconds);
}

static void on_rested(int descriptor, short kinds, void *context)
{
    (void)descriptor, (void)kinds;
    const Server *server = context;
    event_add(server->knock, NULL);
}

static void on_knock(int listener, short kinds, void *context)
{
    (void)kinds;
    Server *server = context;
    for (int i = 0; i < NEWCOMERS_AT_ONCE; i++) {
        Endpoint peer;
        const int descriptor = tcp_accept(listener, &peer);
        if (descriptor < 0) {
            const bool full = errno == EMFILE || errno == ENFILE;
            if (full ? !turn_away(server) : errno == ENOMEM || errno == ENOBUFS)
                rest(server);
            return;
        }
        const Address address = address_of_endpoint(&peer);
        hall_admit(server->hall, descriptor, address_text(&address).text);
    }
}

static int listen_at(const Address *address, Error *error)
{
    const Endpoints found = address_look_up(address, false);
    for (int i = 0; i < found.count; i++) {
        const int listener = tcp_listen(&found.items[i]);
        if (listener >= 0)
            return listener;
        /* Moving on to the name's next number would hide a server that is running already. */
        if (errno == EADDRINUSE)
            break;
    }
    error_set(error, "cannot listen on %s: %s", address_text(address).text,
              found.count > 0 ? strerror(errno) : gai_strerror(found.failure));
    return -1;
}

Server *server_open(const ServerSettings *settings, Error *error)
{
    const int listener = listen_at(&settings->address, error);
    if (listener < 0)
        return NULL;
    struct event_base *loop = event_base_new();
    if (!loop) {
        error_set(error, "cannot wait for clients: %s", strerror(errno));
        close(listener);
        return NULL;
    }
    Server *server = g_new0(Server, 1);
    server->settings = *settings;
    server->loop = loop;
    server->log = server_log_new(loop, settings->log_descriptor);
    server->hall = hall_new(loop, &server->settings, server->log);
    server->listener = listener;
    server->spare = open_spare();
    server->knock = events_new(loop, listener, EV_READ | EV_PERSIST, on_knock, server);
    server->rested = events_new(loop, -1, 0, on_rested, server);
    event_add(server->knock, NULL);
    return server;
}

void server_close(Server *server)
{
    event_free(server->knock);
    event_free(server->rested);
    close(server->listener);
    if (server->spare >= 0)
        close(server->spare);
    hall_free(server->hall);
    server_log(server->log, "stopped");
    server_log_free(server->log);
    for (size_t i = 0; i < G_N_ELEMENTS(server->signals); i++)
        if (server->signals[i])
            event_free(server->signals[i]);
    event_base_free(server->loop);
    free(server);
}

Address server_address(const Server *server)
{
    const Endpoint endpoint = tcp_local_endpoint(server->listener);
    return address_of_endpoint(&endpoint);
}

static void on_stop(int descriptor, short kinds, void *loop)
{
    (void)descriptor, (void)kinds;
    event_base_loopbreak(loop);
}

void server_stop_on_signals(Server *server)
{
    for (size_t i = 0; i < G_N_ELEMENTS(stop_signals); i++) {
        server->signals[i] = events_new(server->loop, stop_signals[i], EV_SIGNAL | EV_PERSIST,
                                        on_stop, server->loop);
        event_add(server->signals[i], NULL);
    }
}

void server_run(Server *server, int stop_descriptor)
{
    if (stop_descriptor >= 0)
        event_base_once(server->loop, stop_descriptor, EV_READ, on_stop, server->loop, NULL);
    event_base_dispatch(server->loop);
}
