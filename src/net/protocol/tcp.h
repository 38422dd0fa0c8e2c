/* Sockets, with the options that both ends want. */
#ifndef NET_PROTOCOL_TCP_H
#define NET_PROTOCOL_TCP_H

#include "net/protocol/address.h"

/* Each returns a socket that never blocks, or -1 with errno set. */
int tcp_socket(const Endpoint *endpoint);
int tcp_listen(const Endpoint *endpoint);
/* For a connection. The process then ignores SIGPIPE, as libevent's writes need. */
void tcp_tune(int descriptor);
Address tcp_local_address(int descriptor);

#endif
