#include "net/client/link.h"

#include "base/clock.h"
#include "net/client/dial.h"
#include "net/protocol/tcp.h"

#include <errno.h>
#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

struct Link {
    Dial dial;
    WireReader reader;
    Client client;
    void (*heard)(void *listener);
    void *listener;
    bool last_was_complaint; /* a server that drops us says why first */
};

static void keep_dialling(Link *link)
{
    dial_continue(&link->dial);
    if (link->dial.state == DIAL_CONNECTED)
        client_connected(&link->client, clock_now());
    else if (link->dial.state == DIAL_FAILED)
        client_fail(&link->client, link->dial.error.message);
}

Link *link_open(const Address *address, const char *room, const char *name)
{
    Link *link = g_new0(Link, 1);
    client_init(&link->client, room, name);
    dial_start(&link->dial, address);
    keep_dialling(link);
    return link;
}

void link_close(Link *link)
{
    if (!link)
        return;
    if (link_is_connected(link)) {
        client_leave(&link->client);
        tcp_send(link->dial.wait.fd, &link->client.unsent);
    }
    dial_hang_up(&link->dial);
    wire_reader_free(&link->reader);
    client_free(&link->client);
    free(link);
}

void link_listen(Link *link, void (*heard)(void *listener), void *listener)
{
    link->heard = heard;
    link->listener = listener;
}

Client *link_client(Link *link)
{
    return &link->client;
}

bool link_is_connected(const Link *link)
{
    return link->dial.state == DIAL_CONNECTED;
}

struct pollfd link_wait(const Link *link)
{
    struct pollfd wait = link->dial.wait;
    if (link_is_connected(link))
        wait.events = link->client.unsent.length > 0 ? POLLIN | POLLOUT : POLLIN;
    return wait;
}

double link_deadline(const Link *link)
{
    return link->dial.state == DIAL_WAITING ? link->dial.deadline : link->client.deadline;
}

static void lose(Link *link, int failure)
{
    Error error;
    if (link->last_was_complaint)
        error = link->client.notice;
    else if (failure == 0 || failure == ECONNRESET)
        error_set(&error, "the server closed the connection");
    else
        error_set(&error, "the connection was lost: %s", strerror(failure));
    client_fail(&link->client, error.message);
}

static void take_messages(Link *link)
{
    for (;;) {
        WireMessage message;
        const WireRead line = wire_reader_next(&link->reader, &message);
        if (line == WIRE_READ_TOO_LONG)
            client_fail(&link->client, "the server sent a line longer than 8 KiB");
        if (line == WIRE_READ_TOO_LONG || line == WIRE_READ_NOTHING)
            return;
        if (line != WIRE_READ_MESSAGE)
            continue;
        client_receive(&link->client, &message, clock_now());
        link->last_was_complaint =
            message.op == WIRE_ERROR && wire_fault_read(message.data1) == WIRE_OTHER_ERROR;
        if (link->heard)
            link->heard(link->listener);
    }
}

void link_run(Link *link)
{
    if (link->dial.state == DIAL_WAITING)
        keep_dialling(link);
    if (!link_is_connected(link))
        return;
    if (tcp_receive(link->dial.wait.fd, &link->reader))
        take_messages(link);
    else
        lose(link, errno);
    client_tick(&link->client, clock_now());
    /* If sending fails, reading will too, but only after whatever the server still had to say. */
    if (client_is_done(&link->client))
        dial_hang_up(&link->dial);
    else if (!tcp_send(link->dial.wait.fd, &link->client.unsent))
        text_cut(&link->client.unsent, 0);
}

void link_wait_and_run(Link *link, double deadline)
{
    const double own = link_deadline(link);
    const double first = own == 0 || deadline == 0 ? own + deadline : fmin(own, deadline);
    struct pollfd wait = link_wait(link);
    if (wait.fd >= 0)
        poll(&wait, 1, first == 0 ? -1 : (int)ceil(fmax(first - clock_now(), 0) * 1000));
    link_run(link);
}
