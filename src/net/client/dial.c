#include "net/client/dial.h"

#include "base/clock.h"
#include "net/protocol/tcp.h"
#include "runtime/thread.h"

#include <errno.h>
#include <glib.h>
#include <netdb.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LOOKUP_SECONDS = 20, CONNECT_SECONDS = 10 };

/* getaddrinfo cannot be interrupted, so it runs on a thread that shares nothing with the caller
 * and answers through a socket. To cancel is to close the other end. */
typedef struct {
    Address address;
    int answer;
} Lookup;

static void *look_up(void *context)
{
    Lookup *lookup = context;
    const Endpoints found = address_look_up(&lookup->address, false);
    send(lookup->answer, &found, sizeof found, MSG_NOSIGNAL);
    close(lookup->answer);
    free(lookup);
    return NULL;
}

void dial_hang_up(Dial *dial)
{
    if (dial->wait.fd >= 0)
        close(dial->wait.fd);
    dial->wait.fd = -1;
    dial->state = DIAL_FAILED;
}

static void wait_for(Dial *dial, int descriptor, short events, double seconds)
{
    dial->state = DIAL_WAITING;
    dial->wait = (struct pollfd){.fd = descriptor, .events = events};
    dial->deadline = clock_now() + seconds;
}

static void fail_to_find(Dial *dial, const char *reason)
{
    dial_hang_up(dial);
    error_set(&dial->error, "cannot find the host %s: %s", dial->address.host, reason);
}

static void start_lookup(Dial *dial)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
        fail_to_find(dial, strerror(errno));
        return;
    }
    wait_for(dial, ends[0], POLLIN, LOOKUP_SECONDS);
    Lookup *lookup = g_memdup2(&(Lookup){dial->address, ends[1]}, sizeof *lookup);
    pthread_t thread;
    if (thread_start(&thread, look_up, lookup)) {
        pthread_detach(thread);
        return;
    }
    close(ends[1]);
    free(lookup);
    fail_to_find(dial, "no thread can be started");
}

/* `failure` is why the number before did not work. */
static void try_next_endpoint(Dial *dial, int failure)
{
    dial_hang_up(dial);
    while (dial->tried < dial->endpoints.count) {
        const int descriptor = tcp_connect(&dial->endpoints.items[dial->tried++]);
        if (descriptor >= 0) {
            wait_for(dial, descriptor, POLLOUT, CONNECT_SECONDS);
            return;
        }
        failure = errno;
    }
    error_set(&dial->error, "cannot connect to %s: %s", address_text(&dial->address).text,
              failure == ECONNREFUSED ? "the connection was refused; is a server running there?"
                                      : strerror(failure));
}

void dial_start(Dial *dial, const Address *address)
{
    *dial = (Dial){.wait.fd = -1, .address = *address, .endpoints = address_look_up(address, true)};
    if (dial->endpoints.count > 0)
        try_next_endpoint(dial, 0);
    else
        start_lookup(dial);
}

static void finish_lookup(Dial *dial, bool answered)
{
    if (!answered || recv(dial->wait.fd, &dial->endpoints, sizeof dial->endpoints, 0) <= 0)
        fail_to_find(dial, "the name server does not answer");
    else if (dial->endpoints.count == 0)
        fail_to_find(dial, gai_strerror(dial->endpoints.failure));
    else
        try_next_endpoint(dial, 0);
}

static void finish_connecting(Dial *dial, bool answered)
{
    const int failure = answered ? tcp_connect_result(dial->wait.fd) : ETIMEDOUT;
    if (failure == 0)
        dial->state = DIAL_CONNECTED;
    else
        try_next_endpoint(dial, failure);
}

void dial_continue(Dial *dial)
{
    if (dial->state != DIAL_WAITING)
        return;
    const bool answered = poll(&dial->wait, 1, 0) == 1;
    if (!answered && clock_now() < dial->deadline)
        return;
    if (dial->endpoints.count == 0)
        finish_lookup(dial, answered);
    else
        finish_connecting(dial, answered);
}
