/* A client with its socket, made to fit a poll loop: nothing here ever blocks. */
#ifndef NET_CLIENT_LINK_H
#define NET_CLIENT_LINK_H

#include "net/client/client.h"
#include "net/protocol/address.h"

#include <poll.h>
#include <stdbool.h>

typedef struct Link Link;

/* Starts to connect and join. Any failure, now or later, shows in the client's phase. */
Link *link_open(const Address *address, const char *room, const char *name);
/* Leaves the room, or cancels connecting. */
void link_close(Link *link);

/* `heard` runs after each message, for those who show every step. It must not close the link. */
void link_listen(Link *link, void (*heard)(void *listener), void *listener);
Client *link_client(Link *link);
bool link_is_connected(const Link *link);

/* Call link_run when this is ready, or at the deadline, by clock_now. Both change with every call
 * to the link or its client. The descriptor is -1 and the deadline 0 when there is none. */
struct pollfd link_wait(const Link *link);
double link_deadline(const Link *link);
void link_run(Link *link);
/* For those without a loop of their own. A deadline of 0 sets no limit on the wait. */
void link_wait_and_run(Link *link, double deadline);

#endif
