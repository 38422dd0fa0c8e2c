/* TCP sockets that never block, for both ends of a connection. Failures leave errno set. */
#ifndef NET_PROTOCOL_TCP_H
#define NET_PROTOCOL_TCP_H

#include "net/protocol/address.h"
#include "net/protocol/wire.h"
#include "puzzlegames/text.h"

#include <stdbool.h>

/* Each returns a descriptor, or -1. A connection is made once it can be written to. */
int tcp_listen(const Endpoint *endpoint);
int tcp_accept(int listener, Endpoint *peer);
int tcp_connect(const Endpoint *endpoint);
/* 0 if connecting worked, or else an errno value. */
int tcp_connect_result(int descriptor);
Endpoint tcp_local_endpoint(int descriptor);

/* Sends what the socket will take, and removes that from `bytes`. */
bool tcp_send(int descriptor, Text *bytes);
/* Reads once, up to 8 KiB. False when the stream is over: errno is 0 if it was closed. */
bool tcp_receive(int descriptor, WireReader *reader);

#endif
