#include "net/protocol/tcp.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <unistd.h>

enum {
    /* The protocol has no keep-alive, so TCP's own finds a vanished peer, within a minute. */
    QUIET_SECONDS = 30,
    PROBE_SECONDS = 10,
    PROBES = 3,
    /* Left alone, the kernel would keep megabytes for a peer that never reads. */
    KERNEL_SEND_BYTES = 16384
};

static void set_option(int descriptor, int level, int option, int value)
{
    setsockopt(descriptor, level, option, &value, sizeof value);
}

static void tune(int descriptor)
{
    set_option(descriptor, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(descriptor, SOL_SOCKET, SO_SNDBUF, KERNEL_SEND_BYTES);
    set_option(descriptor, SOL_SOCKET, SO_KEEPALIVE, 1);
    set_option(descriptor, IPPROTO_TCP, TCP_KEEPIDLE, QUIET_SECONDS);
    set_option(descriptor, IPPROTO_TCP, TCP_KEEPINTVL, PROBE_SECONDS);
    set_option(descriptor, IPPROTO_TCP, TCP_KEEPCNT, PROBES);
    set_option(descriptor, IPPROTO_TCP, TCP_USER_TIMEOUT,
               (QUIET_SECONDS + PROBES * PROBE_SECONDS) * 1000);
}

static int open_socket(const Endpoint *endpoint)
{
    return socket(endpoint->socket.ss_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
}

static int give_up(int descriptor)
{
    const int reason = errno;
    close(descriptor);
    errno = reason;
    return -1;
}

static bool only_for_now(void)
{
    return errno == EAGAIN || errno == EINTR;
}

int tcp_listen(const Endpoint *endpoint)
{
    const int listener = open_socket(endpoint);
    if (listener < 0)
        return -1;
    set_option(listener, SOL_SOCKET, SO_REUSEADDR, 1);
    if (endpoint->socket.ss_family == AF_INET6)
        set_option(listener, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    if (bind(listener, (const struct sockaddr *)&endpoint->socket, endpoint->length) != 0 ||
        listen(listener, SOMAXCONN) != 0)
        return give_up(listener);
    return listener;
}

int tcp_accept(int listener, Endpoint *peer)
{
    peer->length = sizeof peer->socket;
    const int descriptor = accept(listener, (struct sockaddr *)&peer->socket, &peer->length);
    if (descriptor < 0)
        return -1;
    if (fcntl(descriptor, F_SETFL, O_NONBLOCK) != 0 || fcntl(descriptor, F_SETFD, FD_CLOEXEC) != 0)
        return give_up(descriptor);
    tune(descriptor);
    return descriptor;
}

int tcp_connect(const Endpoint *endpoint)
{
    const int descriptor = open_socket(endpoint);
    if (descriptor < 0)
        return -1;
    tune(descriptor);
    if (connect(descriptor, (const struct sockaddr *)&endpoint->socket, endpoint->length) != 0 &&
        errno != EINPROGRESS)
        return give_up(descriptor);
    return descriptor;
}

int tcp_connect_result(int descriptor)
{
    int result = 0;
    socklen_t size = sizeof result;
    return getsockopt(descriptor, SOL_SOCKET, SO_ERROR, &result, &size) == 0 ? result : errno;
}

Endpoint tcp_local_endpoint(int descriptor)
{
    Endpoint endpoint = {.length = sizeof endpoint.socket};
    getsockname(descriptor, (struct sockaddr *)&endpoint.socket, &endpoint.length);
    return endpoint;
}

bool tcp_send(int descriptor, Text *bytes)
{
    if (bytes->length == 0)
        return true;
    const ssize_t sent = send(descriptor, bytes->bytes, bytes->length, MSG_NOSIGNAL);
    if (sent < 0)
        return only_for_now();
    const size_t left = bytes->length - (size_t)sent;
    memmove(bytes->bytes, bytes->bytes + sent, left);
    text_cut(bytes, left);
    return true;
}

bool tcp_receive(int descriptor, WireReader *reader)
{
    char bytes[WIRE_LONGEST_LINE];
    errno = 0;
    const ssize_t count = recv(descriptor, bytes, sizeof bytes, 0);
    if (count <= 0)
        return only_for_now();
    wire_reader_add(reader, bytes, (size_t)count);
    return true;
}
