/* One client's socket on the server: frames in and out, within limits that protect the others. */
#ifndef NET_SERVER_CONNECTION_H
#define NET_SERVER_CONNECTION_H

#include "net/protocol/wire.h"
#include "net/server/server.h"

#include <event2/event.h>

typedef struct Connection Connection;

typedef struct {
    /* `message` is NULL for a line that is not a frame. */
    void (*received)(void *owner, const WireMessage *message);
    /* The owner must now free the connection. Never called from inside a connection_ function. */
    void (*ended)(void *owner, const char *reason);
} ConnectionHandlers;

Connection *connection_new(struct event_base *loop, int descriptor, const ServerLimits *limits,
                           const ConnectionHandlers *handlers, void *owner);
/* Sends what it can without waiting, and closes. */
void connection_free(Connection *connection);

/* Frames that are sent while handling one event leave in one write. */
void connection_send(Connection *connection, const Text *frames);
void connection_send_error(Connection *connection, WireFault fault, const char *words);
/* Tells the client why, reads no more, and ends soon. The reasons must outlive the connection. */
void connection_drop(Connection *connection, const char *reason);
void connection_drop_after(Connection *connection, double seconds, const char *reason);
void connection_keep(Connection *connection);
/* Lets the client send more lines than the rate allows, or with a negative count fewer. */
void connection_allow_lines(Connection *connection, double lines);

#endif
