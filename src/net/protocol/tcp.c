#include "net/protocol/tcp.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <signal.h>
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

void tcp_tune(int descriptor)
{
    signal(SIGPIPE, SIG_IGN);
    set_option(descriptor, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(descriptor, SOL_SOCKET, SO_SNDBUF, KERNEL_SEND_BYTES);
    set_option(descriptor, SOL_SOCKET, SO_KEEPALIVE, 1);
    set_option(descriptor, IPPROTO_TCP, TCP_KEEPIDLE, QUIET_SECONDS);
    set_option(descriptor, IPPROTO_TCP, TCP_KEEPINTVL, PROBE_SECONDS);
    set_option(descriptor, IPPROTO_TCP, TCP_KEEPCNT, PROBES);
    set_option(descriptor, IPPROTO_TCP, TCP_USER_TIMEOUT,
               (QUIET_SECONDS + PROBES * PROBE_SECONDS) * 1000);
}

int tcp_socket(const Endpoint *endpoint)
{
    return socket(endpoint->socket.ss_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
}

int tcp_listen(const Endpoint *endpoint)
{
    const int listener = tcp_socket(endpoint);
    if (listener < 0)
        return -1;
    set_option(listener, SOL_SOCKET, SO_REUSEADDR, 1);
    /* evconnlistener_new_bind cannot ask for this. */
    if (endpoint->socket.ss_family == AF_INET6)
        set_option(listener, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    if (bind(listener, (const struct sockaddr *)&endpoint->socket, endpoint->length) == 0 &&
        listen(listener, SOMAXCONN) == 0)
        return listener;
    const int reason = errno;
    close(listener);
    errno = reason;
    return -1;
}

Address tcp_local_address(int descriptor)
{
    Endpoint local = {.length = sizeof local.socket};
    getsockname(descriptor, (struct sockaddr *)&local.socket, &local.length);
    return address_of_socket((const struct sockaddr *)&local.socket, local.length);
}
