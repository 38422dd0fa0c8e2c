#include "net/server/connection.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/translate.h"
#include "net/protocol/tcp.h"
#include "runtime/timer.h"

#include <errno.h>
#include <glib.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

/* No bufferevent or evbuffer: with 10,000 players they nearly double the memory. */
struct Connection {
    int descriptor;
    const ServerLimits *limits;
    const ConnectionHandlers *handlers;
    void *owner;
    struct event *readable;
    struct event *writable;
    Text unsent;
    Timer deadline;
    const char *deadline_reason;
    const char *drop_reason;
    WireReader reader;
    double lines_allowed; /* a token bucket, last topped up at `allowed_at` */
    double allowed_at;
};

void connection_allow_lines(Connection *connection, double lines)
{
    connection->lines_allowed =
        fmin(connection->lines_allowed + lines, connection->limits->burst_lines);
}

static void take_lines(Connection *connection)
{
    const double now = clock_now();
    connection_allow_lines(connection,
                           (now - connection->allowed_at) * connection->limits->lines_per_second);
    connection->allowed_at = now;
    while (!connection->drop_reason) {
        WireMessage message;
        const WireRead line = wire_reader_next(&connection->reader, &message);
        if (line == WIRE_READ_NOTHING)
            return;
        connection->lines_allowed--;
        if (line == WIRE_READ_TOO_LONG)
            connection_drop(connection, N_("a line was longer than 8 KiB"));
        else if (connection->lines_allowed < 0)
            connection_drop(connection, N_("too many requests"));
        else if (line != WIRE_READ_BLANK)
            connection->handlers->received(connection->owner,
                                           line == WIRE_READ_MESSAGE ? &message : NULL);
    }
}

static void on_readable(evutil_socket_t descriptor, short what, void *data)
{
    (void)what;
    Connection *connection = data;
    char bytes[WIRE_LONGEST_LINE];
    const ssize_t count = recv(descriptor, bytes, sizeof bytes, 0);
    if (count > 0) {
        wire_reader_add(&connection->reader, bytes, (size_t)count);
        take_lines(connection);
    } else if (count == 0 || errno != EAGAIN) {
        connection->handlers->ended(connection->owner, count == 0 ? "closed" : "connection lost");
    }
}

/* As much as the socket takes. False if the connection is lost. */
static bool send_unsent(Connection *connection)
{
    Text *unsent = &connection->unsent;
    const ssize_t sent = send(connection->descriptor, unsent->bytes, unsent->length, MSG_NOSIGNAL);
    if (sent <= 0)
        return sent == 0 || errno == EAGAIN;
    memmove(unsent->bytes, unsent->bytes + sent, unsent->length - (size_t)sent);
    text_cut(unsent, unsent->length - (size_t)sent);
    return true;
}

static void on_writable(evutil_socket_t descriptor, short what, void *data)
{
    (void)descriptor, (void)what;
    Connection *connection = data;
    if (connection->drop_reason)
        connection->handlers->ended(connection->owner, connection->drop_reason);
    else if (!send_unsent(connection))
        connection->handlers->ended(connection->owner, "connection lost");
    else if (connection->unsent.length > 0)
        event_add(connection->writable, NULL);
}

static void on_deadline(void *data)
{
    Connection *connection = data;
    connection_drop(connection, connection->deadline_reason);
}

Connection *connection_new(struct event_base *loop, int descriptor, const ServerLimits *limits,
                           const ConnectionHandlers *handlers, void *owner)
{
    Connection *connection = g_new0(Connection, 1);
    *connection = (Connection){
        .descriptor = descriptor,
        .limits = limits,
        .handlers = handlers,
        .owner = owner,
        .readable = event_new(loop, descriptor, EV_READ | EV_PERSIST, on_readable, connection),
        .writable = event_new(loop, descriptor, EV_WRITE, on_writable, connection),
        .lines_allowed = limits->burst_lines,
        .allowed_at = clock_now(),
    };
    tcp_tune(descriptor);
    if (event_add(connection->readable, NULL) != 0)
        connection_drop(connection, N_("the server is full"));
    return connection;
}

void connection_free(Connection *connection)
{
    event_free(connection->readable);
    event_free(connection->writable);
    send_unsent(connection);
    text_free(&connection->unsent);
    close(connection->descriptor);
    timer_stop(&connection->deadline);
    wire_reader_free(&connection->reader);
    g_free(connection);
}

void connection_send(Connection *connection, const Text *frames)
{
    if (connection->drop_reason)
        return;
    text_add_bytes(&connection->unsent, frames->bytes, frames->length);
    /* Waiting until the socket is writable costs two system calls, so only the rest waits. */
    event_active(connection->writable, EV_WRITE, 0);
    /* A burst of frames is no fault of a client whose socket would take them. */
    if (connection->unsent.length > connection->limits->unsent_bytes)
        send_unsent(connection);
    if (connection->unsent.length > connection->limits->unsent_bytes)
        connection_drop(connection, N_("it does not read"));
}

void connection_send_error(Connection *connection, WireFault fault, const char *words)
{
    g_auto(Text) frame = {0};
    wire_write_error(&frame, fault, words);
    connection_send(connection, &frame);
}

void connection_drop(Connection *connection, const char *reason)
{
    if (connection->drop_reason)
        return;
    connection->drop_reason = reason;
    event_del(connection->readable);
    wire_write_error(&connection->unsent, WIRE_OTHER_ERROR, reason);
    event_active(connection->writable, EV_WRITE, 0);
}

void connection_drop_after(Connection *connection, double seconds, const char *reason)
{
    connection->deadline_reason = reason;
    timer_start(&connection->deadline, event_get_base(connection->readable), seconds, on_deadline,
                connection);
}

void connection_keep(Connection *connection)
{
    timer_stop(&connection->deadline);
}
