/* Where a server is: a host's name or number, and a port. */
#ifndef NET_PROTOCOL_ADDRESS_H
#define NET_PROTOCOL_ADDRESS_H

#include "puzzlegames/error.h"

#include <stdbool.h>
#include <stddef.h>
#include <sys/socket.h>

enum { ADDRESS_LONGEST_HOST = 255, ADDRESS_LAST_PORT = 65535, ADDRESS_MOST_ENDPOINTS = 8 };

typedef struct {
    char host[ADDRESS_LONGEST_HOST + 1];
    int port;
} Address;

typedef struct {
    char text[ADDRESS_LONGEST_HOST + sizeof "[]:65535"];
} AddressText;

/* Reads HOST, HOST:PORT, an IPv6 number, or one in brackets with or without :PORT. The port is
 * the protocol's usual one unless the text gives another. */
bool address_parse(const char *text, Address *address, Error *error);
/* HOST:PORT, in a form that address_parse reads. */
AddressText address_text(const Address *address);

typedef struct {
    struct sockaddr_storage socket;
    socklen_t length;
} Endpoint;

typedef struct {
    Endpoint items[ADDRESS_MOST_ENDPOINTS];
    int count;
    int failure; /* getaddrinfo's code, when there are none */
} Endpoints;

/* A name may take many seconds. With `numbers_only` the answer comes at once. */
Endpoints address_look_up(const Address *address, bool numbers_only);
/* Why none was found. */
const char *address_failure(const Endpoints *found);
Address address_of_socket(const struct sockaddr *socket, socklen_t length);

#endif
