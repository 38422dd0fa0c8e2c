#include "net/client/link.h"

#include "base/cause.h"
#include "base/clock.h"
#include "base/translate.h"
#include "net/protocol/tcp.h"

#include <errno.h>
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <glib.h>
#include <math.h>
#include <unistd.h>

enum { LOOKUP_SECONDS = 20, CONNECT_SECONDS = 10 };
/* A refusal most often means that the server has gone, and the game with it. */
enum { RETRY_SECONDS_IF_REFUSED = 20 };
static const double shortest_retry_seconds = 0.2;
static const double longest_retry_seconds = 3;

struct Link {
    struct event_base *events;
    bool owns_events;
    Address address;
    struct event *lookup; /* NULL unless the name is being looked up */
    Endpoints endpoints;
    int tried;
    struct bufferevent *stream;
    bool is_connected;
    Timer timeout;
    WireReader reader;
    Client client;
    Callback *changed;
    void *listener;
    double lost_at;
    bool last_was_complaint; /* a server that drops us says why first */
};

typedef struct {
    Address address;
    int answer;
} Lookup;

static void connect_to_next(Link *link, int failure);

/* BEV_OPT_CLOSE_ON_FREE would drop the last words, and close only on the loop's next turn. */
static void close_stream(struct bufferevent *stream)
{
    const int descriptor = bufferevent_getfd(stream);
    bufferevent_disable(stream, EV_READ | EV_WRITE);
    evbuffer_unfreeze(bufferevent_get_output(stream), true);
    evbuffer_write(bufferevent_get_output(stream), descriptor);
    bufferevent_free(stream);
    close(descriptor);
}

static void hang_up(Link *link)
{
    const int answer = link->lookup ? event_get_fd(link->lookup) : -1;
    g_clear_pointer(&link->lookup, event_free);
    if (answer >= 0)
        close(answer);
    g_clear_pointer(&link->stream, close_stream);
    timer_stop(&link->timeout);
    link->is_connected = false;
}

static void tell_listener(void *data)
{
    const Link *link = data;
    if (link->changed)
        link->changed(link->listener);
}

static void on_client_deadline(void *data)
{
    Link *link = data;
    client_tick(&link->client, clock_now());
    tell_listener(link);
    link_flush(link);
}

void link_flush(Link *link)
{
    Client *client = &link->client;
    const bool awaits_rematch = client->phase == CLIENT_RANKED && client_has_extension(client);
    if (client_is_done(client) && !awaits_rematch) {
        hang_up(link);
        if (client->phase == CLIENT_FAILED)
            timer_start(&link->timeout, link->events, 0, tell_listener, link);
    } else if (link->is_connected) {
        if (client->unsent.length > 0)
            bufferevent_write(link->stream, client->unsent.bytes, client->unsent.length);
        text_free(&client->unsent);
        timer_stop(&link->timeout);
        if (client->deadline > 0)
            timer_start(&link->timeout, link->events, client->deadline - clock_now(),
                        on_client_deadline, link);
    }
}

PRINTF_LIKE(2, 3) static void fail(Link *link, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *reason = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    client_fail(&link->client, reason);
    link_flush(link);
}

static void on_read(struct bufferevent *stream, void *data)
{
    Link *link = data;
    char bytes[WIRE_LONGEST_LINE];
    for (size_t count; (count = bufferevent_read(stream, bytes, sizeof bytes)) > 0;)
        wire_reader_add(&link->reader, bytes, count);
    WireMessage message;
    for (WireRead line; (line = wire_reader_next(&link->reader, &message)) != WIRE_READ_NOTHING;) {
        if (line == WIRE_READ_TOO_LONG) {
            client_fail(&link->client, _("the server sent a line longer than 8 KiB"));
            break;
        }
        if (line != WIRE_READ_MESSAGE)
            continue;
        client_receive(&link->client, &message, clock_now());
        link->last_was_complaint =
            message.op == WIRE_ERROR && wire_fault_read(message.data1) == WIRE_OTHER_ERROR;
        tell_listener(link);
    }
    link_flush(link);
}

static void connect_again(void *data)
{
    Link *link = data;
    link->tried = 0;
    connect_to_next(link, 0);
}

/* The wait grows with the time that has been lost. */
static bool retry(Link *link, int failure)
{
    if (!link->client.is_cut_off)
        link->lost_at = clock_now();
    const double lost = clock_now() - link->lost_at;
    if (lost > (failure == ECONNREFUSED ? RETRY_SECONDS_IF_REFUSED : EXTENSION_HOLD_SECONDS) ||
        !client_disconnected(&link->client))
        return false;
    hang_up(link);
    wire_reader_free(&link->reader);
    timer_start(&link->timeout, link->events,
                fmin(shortest_retry_seconds + lost / 2, longest_retry_seconds), connect_again,
                link);
    tell_listener(link);
    return true;
}

static void lose(Link *link, int failure)
{
    if (!link->last_was_complaint && retry(link, failure))
        return;
    if (link->last_was_complaint)
        fail(link, "%s", link->client.notice.message);
    else if (failure == 0 || failure == ECONNRESET)
        fail(link, _("the server closed the connection"));
    else
        fail(link, _("the connection was lost: %s"), error_cause(failure));
}

/* If writing fails, reading will too, but only after whatever the server still had to say. */
static void on_event(struct bufferevent *stream, short what, void *data)
{
    Link *link = data;
    if (what & BEV_EVENT_CONNECTED) {
        link->is_connected = true;
        bufferevent_enable(stream, EV_READ);
        client_connected(&link->client, clock_now());
        link_flush(link);
    } else if (!link->is_connected) {
        connect_to_next(link, errno);
    } else if (what & BEV_EVENT_READING) {
        lose(link, (what & BEV_EVENT_EOF) ? 0 : errno);
    }
}

static void on_connect_timeout(void *link)
{
    connect_to_next(link, ETIMEDOUT);
}

/* `failure` is why the endpoint before did not work. */
static void connect_to_next(Link *link, int failure)
{
    for (; link->tried < link->endpoints.count; failure = errno) {
        hang_up(link);
        const Endpoint *endpoint = &link->endpoints.items[link->tried++];
        const int descriptor = tcp_socket(endpoint);
        if (descriptor < 0)
            continue;
        tcp_tune(descriptor);
        link->stream = bufferevent_socket_new(link->events, descriptor, 0);
        if (bufferevent_socket_connect(link->stream, (const struct sockaddr *)&endpoint->socket,
                                       (int)endpoint->length) == 0) {
            bufferevent_setcb(link->stream, on_read, NULL, on_event, link);
            timer_start(&link->timeout, link->events, CONNECT_SECONDS, on_connect_timeout, link);
            return;
        }
    }
    if (retry(link, failure))
        return;
    fail(link, _("cannot connect to %s: %s"), address_text(&link->address).text,
         failure == ECONNREFUSED ? _("the connection was refused; is a server running there?")
                                 : error_cause(failure));
}

static void fail_to_find(Link *link, const char *reason)
{
    fail(link, _("cannot find the host %s: %s"), link->address.host, reason);
}

static void on_looked_up(evutil_socket_t answer, short what, void *data)
{
    Link *link = data;
    if (what & EV_TIMEOUT || recv(answer, &link->endpoints, sizeof link->endpoints, 0) <= 0)
        fail_to_find(link, _("the name server does not answer"));
    else if (link->endpoints.count == 0)
        fail_to_find(link, address_failure(&link->endpoints));
    else
        connect_to_next(link, 0);
}

static void *look_up(void *data)
{
    Lookup *lookup = data;
    const Endpoints found = address_look_up(&lookup->address, false);
    send(lookup->answer, &found, sizeof found, MSG_NOSIGNAL);
    close(lookup->answer);
    g_free(lookup);
    return NULL;
}

/* evdns bypasses nsswitch, and so misses a friend's NAME.local. getaddrinfo cannot be interrupted:
 * its thread shares nothing and answers through a socket, which is closed to cancel. */
static void start_lookup(Link *link)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
        fail_to_find(link, error_cause(errno));
        return;
    }
    link->lookup = event_new(link->events, ends[0], EV_READ, on_looked_up, link);
    event_add(link->lookup, &(struct timeval){.tv_sec = LOOKUP_SECONDS});
    const Lookup lookup = {link->address, ends[1]};
    g_thread_unref(g_thread_new("lookup", look_up, g_memdup2(&lookup, sizeof lookup)));
}

Link *link_open(struct event_base *events, const Address *address, const JoinRequest *request)
{
    Link *link = g_new0(Link, 1);
    link->owns_events = !events;
    link->events = events ? events : event_base_new();
    link->address = *address;
    link->endpoints = address_look_up(address, true);
    client_init(&link->client, request);
    if (link->endpoints.count > 0)
        connect_to_next(link, 0);
    else
        start_lookup(link);
    return link;
}

void link_close(Link *link)
{
    if (!link)
        return;
    client_close(&link->client);
    link_flush(link);
    hang_up(link);
    if (link->owns_events)
        event_base_free(link->events);
    wire_reader_free(&link->reader);
    client_free(&link->client);
    g_free(link);
}

void link_listen(Link *link, Callback *changed, void *listener)
{
    link->changed = changed;
    link->listener = listener;
}

Client *link_client(Link *link)
{
    return &link->client;
}

bool link_is_connected(const Link *link)
{
    return link->is_connected;
}

void link_wait_and_run(Link *link, double deadline)
{
    Timer limit = {0};
    link_flush(link);
    if (deadline > 0)
        timer_start(&limit, link->events, deadline - clock_now(), tell_listener, link);
    event_base_loop(link->events, EVLOOP_ONCE);
    timer_stop(&limit);
}
