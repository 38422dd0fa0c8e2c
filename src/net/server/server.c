#include "net/server/server.h"

#include "base/cause.h"
#include "base/memory.h"
#include "base/translate.h"
#include "net/protocol/tcp.h"
#include "net/server/log.h"
#include "net/server/room_registry.h"
#include "runtime/timer.h"

#include <errno.h>
#include <event2/listener.h>
#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <unistd.h>

/* So that a flood of connections does not hold up the games. */
enum { ACCEPTS_AT_ONCE = 32 };
static const double backoff_seconds = 0.2;
static const int stop_signals[] = {SIGTERM, SIGINT};

struct Server {
    ServerSettings settings;
    struct event_base *loop;
    ServerLog *log;
    RoomRegistry *registry;
    struct evconnlistener *listener;
    unsigned accepted;
    int spare; /* given up for a moment when no descriptor is left, to turn a newcomer away */
    Timer pause;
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
                   .seconds_in_lobby = 3600,
                   .deserted_rooms = 1000},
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
    Endpoint peer = {.length = sizeof peer.socket};
    struct sockaddr *from = (struct sockaddr *)&peer.socket;
    const int descriptor = accept(evconnlistener_get_fd(server->listener), from, &peer.length);
    const bool handled = descriptor >= 0 || errno == EAGAIN;
    if (descriptor >= 0) {
        const Address address = address_of_socket(from, peer.length);
        server_log(server->log, "%s turned away: no descriptor is left",
                   address_text(&address).text);
        g_auto(Text) refusal = {0};
        wire_write_error(&refusal, WIRE_OTHER_ERROR, N_("the server is full"));
        send(descriptor, refusal.bytes, refusal.length, MSG_DONTWAIT | MSG_NOSIGNAL);
        close(descriptor);
    }
    server->spare = open_spare();
    return handled;
}

static void resume_accepting(void *listener)
{
    evconnlistener_enable(listener);
}

static void pause_accepting(Server *server, double seconds)
{
    evconnlistener_disable(server->listener);
    timer_start(&server->pause, server->loop, seconds, resume_accepting, server->listener);
}

static void on_accept(struct evconnlistener *listener, evutil_socket_t descriptor,
                      struct sockaddr *peer, int length, void *data)
{
    (void)listener;
    Server *server = data;
    const Address address = address_of_socket(peer, (socklen_t)length);
    room_registry_admit(server->registry, descriptor, &address);
    if (++server->accepted % ACCEPTS_AT_ONCE == 0)
        pause_accepting(server, 0);
}

/* The listener stays readable while accepting fails, so without a pause the loop would spin. */
static void on_accept_error(struct evconnlistener *listener, void *server)
{
    (void)listener;
    const bool full = errno == EMFILE || errno == ENFILE;
    if (full ? !turn_away(server) : errno == ENOMEM || errno == ENOBUFS)
        pause_accepting(server, backoff_seconds);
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
    error_set(error, _("cannot listen on %s: %s"), address_text(address).text,
              found.count > 0 ? error_cause(errno) : address_failure(&found));
    return -1;
}

Server *server_open(const ServerSettings *settings, Error *error)
{
    const int listener = listen_at(&settings->address, error);
    if (listener < 0)
        return NULL;
    struct event_base *loop = event_base_new();
    if (!loop) {
        error_set(error, _("cannot wait for clients: %s"), error_cause(errno));
        close(listener);
        return NULL;
    }
    Server *server = g_new0(Server, 1);
    server->settings = *settings;
    server->loop = loop;
    server->log = server_log_new(loop, settings->log_descriptor);
    server->registry = room_registry_new(loop, &server->settings, server->log);
    server->listener = evconnlistener_new(
        loop, on_accept, server, LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC, 0, listener);
    evconnlistener_set_error_cb(server->listener, on_accept_error);
    server->spare = open_spare();
    return server;
}

void server_close(Server *server)
{
    timer_stop(&server->pause);
    evconnlistener_free(server->listener);
    if (server->spare >= 0)
        close(server->spare);
    room_registry_free(server->registry);
    server_log(server->log, "stopped");
    server_log_free(server->log);
    for (size_t i = 0; i < G_N_ELEMENTS(server->signals); i++)
        if (server->signals[i])
            event_free(server->signals[i]);
    event_base_free(server->loop);
    g_free(server);
}

Address server_address(const Server *server)
{
    return tcp_local_address(evconnlistener_get_fd(server->listener));
}

static void on_stop(int descriptor, short kinds, void *loop)
{
    (void)descriptor, (void)kinds;
    event_base_loopbreak(loop);
}

void server_stop_on_signals(Server *server)
{
    for (size_t i = 0; i < G_N_ELEMENTS(stop_signals); i++) {
        server->signals[i] = evsignal_new(server->loop, stop_signals[i], on_stop, server->loop);
        event_add(server->signals[i], NULL);
    }
}

void server_stop(Server *server)
{
    event_base_loopexit(server->loop, NULL);
}

void server_run(Server *server)
{
    event_base_dispatch(server->loop);
}
