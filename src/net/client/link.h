/* A client with its socket, on a libevent loop. */
#ifndef NET_CLIENT_LINK_H
#define NET_CLIENT_LINK_H

#include "net/client/client.h"
#include "net/protocol/address.h"
#include "runtime/timer.h"

typedef struct Link Link;

/* Starts to connect and join, and never blocks. Any failure shows in the client's phase.
 * If the server is ours, a connection that is lost is made again.
 * With NULL for `events` the link has a loop of its own, which link_wait_and_run turns. */
Link *link_open(struct event_base *events, const Address *address, const JoinRequest *request);
/* See client_close. It also cancels connecting. */
void link_close(Link *link);

/* `changed` runs after each message, timeout and failure. It must not close the link. */
void link_listen(Link *link, Callback *changed, void *listener);
Client *link_client(Link *link);
bool link_is_connected(const Link *link);

/* Sends what the client has to say, and times its deadline. Call it after using the client. */
void link_flush(Link *link);
/* Flushes, and handles the next event. The deadline is by clock_now; 0 sets none. */
void link_wait_and_run(Link *link, double deadline);

#endif
