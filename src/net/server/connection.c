#include "net/server/connection.h"

#include "base/clock.h"
#include "net/protocol/tcp.h"
#include "net/server/events.h"

#include <errno.h>
#include <glib.h>
#include <math.h>
#include <unistd.h>

struct Connection {
    int descriptor;
    const ServerLimits *limits;
    const ConnectionHandlers *handlers;
    void *owner;
    struct event *readable;
    struct event *writable;
    struct event *deadline;
    const char *deadline_reason;
    const char *drop_reason;
    WireReader reader;
    Text unsent;
    double lines_allowed; /* a token bucket, last topped up at `allowed_at` */
    double allowed_at;
};

static void allow(Connection *connection, double lines)
{
    connection->lines_allowed =
        fmin(connection->lines_allowed + lines, connection->limits->burst_lines);
}

void connection_allow_lines(Connection *connection, int count)
{
    allow(connection, count);
}

static void take_lines(Connection *connection)
{
    const double now = clock_now();
    allow(connection, (now - connection->allowed_at) * connection->limits->lines_per_second);
    connection->allowed_at = now;
    while (!connection->drop_reason) {
        WireMessage message;
        const WireRead line = wire_reader_next(&connection->reader, &message);
        if (line == WIRE_READ_NOTHING)
            return;
        connection->lines_allowed--;
        if (line == WIRE_READ_TOO_LONG)
            connection_drop(connection, "a line was longer than 8 KiB");
        else if (connection->lines_allowed < 0)
            connection_drop(connection, "too many requests");
        else if (line != WIRE_READ_BLANK)
            connection->handlers->received(connection->owner,
                                           line == WIRE_READ_MESSAGE ? &message : NULL);
    }
}

static void on_readable(int descriptor, short kinds, void *context)
{
    (void)kinds;
    Connection *connection = context;
    if (tcp_receive(descriptor, &connection->reader))
        take_lines(connection);
    else
        connection->handlers->ended(connection->owner, errno ? "connection lost" : "closed");
}

static void on_writable(int descriptor, short kinds, void *context)
{
    (void)kinds;
    Connection *connection = context;
    if (connection->drop_reason)
        connection->handlers->ended(connection->owner, connection->drop_reason);
    else if (!tcp_send(descriptor, &connection->unsent))
        connection->handlers->ended(connection->owner, "connection lost");
    else if (connection->unsent.length > 0)
        event_add(connection->writable, NULL);
}

static void on_deadline(int descriptor, short kinds, void *context)
{
    (void)descriptor, (void)kinds;
    Connection *connection = context;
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
        .readable = events_new(loop, descriptor, EV_READ | EV_PERSIST, on_readable, connection),
        .writable = events_new(loop, descriptor, EV_WRITE, on_writable, connection),
        .deadline = events_new(loop, -1, 0, on_deadline, connection),
        .lines_allowed = limits->burst_lines,
        .allowed_at = clock_now(),
    };
    if (event_add(connection->readable, NULL) != 0)
        connection_drop(connection, "the server is full");
    return connection;
}

void connection_free(Connection *connection)
{
    tcp_send(connection->descriptor, &connection->unsent);
    event_free(connection->readable);
    event_free(connection->writable);
    event_free(connection->deadline);
    close(connection->descriptor);
    wire_reader_free(&connection->reader);
    text_free(&connection->unsent);
    free(connection);
}

static void send_soon(Connection *connection)
{
    if (connection->unsent.length > connection->limits->unsent_bytes)
        connection_drop(connection, "it does not read");
    else
        event_active(connection->writable, EV_WRITE, 0);
}

void connection_send(Connection *connection, const Text *frames)
{
    if (connection->drop_reason)
        return;
    text_add_bytes(&connection->unsent, frames->bytes, frames->length);
    send_soon(connection);
}

void connection_send_error(Connection *connection, WireFault fault, const char *words)
{
    wire_write_error(&connection->unsent, fault, words);
    send_soon(connection);
}

void connection_drop(Connection *connection, const char *reason)
{
    if (connection->drop_reason)
        return;
    connection->drop_reason = reason;
    wire_write_error(&connection->unsent, WIRE_OTHER_ERROR, reason);
    event_del(connection->readable);
    event_active(connection->writable, EV_WRITE, 0);
}

void connection_drop_after(Connection *connection, double seconds, const char *reason)
{
    connection->deadline_reason = reason;
    events_set_timer(connection->deadline, seconds);
}

void connection_keep(Connection *connection)
{
    event_del(connection->deadline);
}
