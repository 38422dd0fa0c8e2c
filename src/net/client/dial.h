/* Reaches a server without ever blocking: looks its name up, then tries each of its numbers. */
#ifndef NET_CLIENT_DIAL_H
#define NET_CLIENT_DIAL_H

#include "net/protocol/address.h"
#include "puzzlegames/error.h"

#include <poll.h>

typedef enum { DIAL_WAITING, DIAL_CONNECTED, DIAL_FAILED } DialState;

typedef struct {
    DialState state;
    struct pollfd wait; /* when connected, the socket */
    double deadline;    /* by clock_now */
    Error error;
    Address address;
    Endpoints endpoints;
    int tried;
} Dial;

void dial_start(Dial *dial, const Address *address);
/* Call when `wait` is ready or the deadline has passed. Calling more often does no harm. */
void dial_continue(Dial *dial);
/* Gives up at once, or closes the connection. */
void dial_hang_up(Dial *dial);

#endif
