/* The socket options of both ends, and what both do with a bufferevent. */
#ifndef NET_PROTOCOL_TCP_H
#define NET_PROTOCOL_TCP_H

#include "net/protocol/address.h"
#include "net/protocol/wire.h"

#include <event2/bufferevent.h>
#include <event2/event.h>

/* Each returns a socket that never blocks, or -1 with errno set. */
int tcp_socket(const Endpoint *endpoint);
int tcp_listen(const Endpoint *endpoint);
Address tcp_local_address(int descriptor);

/* Takes over the socket. The process then ignores SIGPIPE, as libevent's writes need. */
struct bufferevent *tcp_stream_new(struct event_base *events, int descriptor);
/* Moves all that has arrived to the reader. */
void tcp_stream_read(struct bufferevent *stream, WireReader *reader);
/* Sends what the socket takes without waiting. False if any is left. */
bool tcp_stream_flush(struct bufferevent *stream);
/* Flushes, and closes the socket at once. */
void tcp_stream_close(struct bufferevent *stream);

#endif
