#include "net/server/connection.h"

#include "base/clock.h"
#include "net/protocol/tcp.h"
#include "runtime/timer.h"

#include <event2/buffer.h>
#include <glib.h>
#include <math.h>

struct Connection {
    struct bufferevent *stream;
    const ServerLimits *limits;
    const ConnectionHandlers *handlers;
    void *owner;
    struct event *flush;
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

static void on_read(struct bufferevent *stream, void *data)
{
    Connection *connection = data;
    tcp_stream_read(stream, &connection->reader);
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
            connection_drop(connection, "a line was longer than 8 KiB");
        else if (connection->lines_allowed < 0)
            connection_drop(connection, "too many requests");
        else if (line != WIRE_READ_BLANK)
            connection->handlers->received(connection->owner,
                                           line == WIRE_READ_MESSAGE ? &message : NULL);
    }
}

static void on_event(struct bufferevent *stream, short what, void *data)
{
    (void)stream;
    const Connection *connection = data;
    connection->handlers->ended(connection->owner,
                                what & BEV_EVENT_EOF ? "closed" : "connection lost");
}

/* Waiting until the socket is writable costs two system calls a message, so only the rest waits. */
static void on_flush(evutil_socket_t descriptor, short what, void *stream)
{
    (void)descriptor, (void)what;
    if (tcp_stream_flush(stream))
        bufferevent_disable(stream, EV_WRITE);
    else
        bufferevent_enable(stream, EV_WRITE);
}

static void on_deadline(void *data)
{
    Connection *connection = data;
    if (connection->drop_reason)
        connection->handlers->ended(connection->owner, connection->drop_reason);
    else
        connection_drop(connection, connection->deadline_reason);
}

Connection *connection_new(struct event_base *loop, int descriptor, const ServerLimits *limits,
                           const ConnectionHandlers *handlers, void *owner)
{
    Connection *connection = g_new0(Connection, 1);
    *connection = (Connection){
        .stream = tcp_stream_new(loop, descriptor),
        .limits = limits,
        .handlers = handlers,
        .owner = owner,
        .lines_allowed = limits->burst_lines,
        .allowed_at = clock_now(),
    };
    connection->flush = event_new(loop, -1, 0, on_flush, connection->stream);
    bufferevent_disable(connection->stream, EV_WRITE);
    bufferevent_setcb(connection->stream, on_read, NULL, on_event, connection);
    if (bufferevent_enable(connection->stream, EV_READ) != 0)
        connection_drop(connection, "the server is full");
    return connection;
}

void connection_free(Connection *connection)
{
    event_free(connection->flush);
    tcp_stream_close(connection->stream);
    timer_stop(&connection->deadline);
    wire_reader_free(&connection->reader);
    g_free(connection);
}

void connection_send(Connection *connection, const Text *frames)
{
    if (connection->drop_reason)
        return;
    struct evbuffer *output = bufferevent_get_output(connection->stream);
    evbuffer_add(output, text_string(frames), frames->length);
    event_active(connection->flush, EV_WRITE, 0);
    if (evbuffer_get_length(output) > connection->limits->unsent_bytes)
        connection_drop(connection, "it does not read");
}

void connection_send_error(Connection *connection, WireFault fault, const char *words)
{
    Text frame = {0};
    wire_write_error(&frame, fault, words);
    connection_send(connection, &frame);
    text_free(&frame);
}

void connection_drop(Connection *connection, const char *reason)
{
    if (connection->drop_reason)
        return;
    connection_drop_after(connection, 0, reason);
    connection->drop_reason = reason;
    bufferevent_disable(connection->stream, EV_READ | EV_WRITE);
    Text frame = {0};
    wire_write_error(&frame, WIRE_OTHER_ERROR, reason);
    bufferevent_write(connection->stream, frame.bytes, frame.length);
    text_free(&frame);
}

void connection_drop_after(Connection *connection, double seconds, const char *reason)
{
    if (connection->drop_reason)
        return;
    connection->deadline_reason = reason;
    timer_start(&connection->deadline, bufferevent_get_base(connection->stream), seconds,
                on_deadline, connection);
}

void connection_keep(Connection *connection)
{
    if (!connection->drop_reason)
        timer_stop(&connection->deadline);
}
