#include "net/protocol/address.h"

#include "base/str.h"
#include "base/translate.h"
#include "net/protocol/wire.h"

#include <glib.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>

/* Returns what follows the host, or NULL. */
static const char *read_host(const char *text, Address *address)
{
    const bool is_bracketed = *text == '[';
    const bool is_ipv6 = strchr(text, ':') != strrchr(text, ':');
    const char *host = text + is_bracketed;
    const size_t length = strcspn(host, is_bracketed ? "]" : is_ipv6 ? "" : ":");
    if (length == 0 || length > ADDRESS_LONGEST_HOST || (is_bracketed && !host[length]))
        return NULL;
    for (size_t i = 0; i < length; i++)
        if (!g_ascii_isgraph(host[i]) || strchr("[]/@", host[i]))
            return NULL;
    g_strlcpy(address->host, host, length + 1);
    return host + length + is_bracketed;
}

bool address_parse(const char *text, Address *address, Error *error)
{
    Address read = {.port = WIRE_PORT};
    const char *rest = read_host(text, &read);
    if (!rest || (*rest && *rest != ':'))
        return error_set(error, _("'%s' is not an address; write HOST or HOST:PORT"), text);
    if (*rest && !str_to_int(rest + 1, 1, ADDRESS_LAST_PORT, &read.port))
        return error_set(error, _("a port is a number from 1 to %d, not '%s'"), ADDRESS_LAST_PORT,
                         rest + 1);
    *address = read;
    return true;
}

AddressText address_text(const Address *address)
{
    AddressText written;
    snprintf(written.text, sizeof written.text, strchr(address->host, ':') ? "[%s]:%hu" : "%s:%hu",
             address->host, (unsigned short)address->port);
    return written;
}

Endpoints address_look_up(const Address *address, bool numbers_only)
{
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM,
                                   .ai_flags =
                                       AI_NUMERICSERV | (numbers_only ? AI_NUMERICHOST : 0)};
    char port[sizeof "65535"];
    snprintf(port, sizeof port, "%hu", (unsigned short)address->port);
    struct addrinfo *list = NULL;
    Endpoints found = {.failure = getaddrinfo(address->host, port, &hints, &list)};
    if (found.failure != 0)
        return found;
    for (const struct addrinfo *item = list; item && found.count < ADDRESS_MOST_ENDPOINTS;
         item = item->ai_next) {
        Endpoint *endpoint = &found.items[found.count++];
        memcpy(&endpoint->socket, item->ai_addr, item->ai_addrlen);
        endpoint->length = item->ai_addrlen;
    }
    freeaddrinfo(list);
    return found;
}

/* The C library's own translations are often not installed. */
const char *address_failure(const Endpoints *found)
{
    if (found->failure == EAI_NONAME)
        return _("Name or service not known");
    return found->failure == EAI_AGAIN ? _("Temporary failure in name resolution")
                                       : gai_strerror(found->failure);
}

Address address_of_socket(const struct sockaddr *socket, socklen_t length)
{
    Address address = {.host = "unknown"};
    char port[sizeof "65535"];
    if (getnameinfo(socket, length, address.host, sizeof address.host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV) == 0)
        str_to_int(port, 0, ADDRESS_LAST_PORT, &address.port);
    return address;
}
