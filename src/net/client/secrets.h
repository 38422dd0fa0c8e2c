/* The secrets of a player's latest seats, stored so that a program that was killed can come back.
 */
#ifndef NET_CLIENT_SECRETS_H
#define NET_CLIENT_SECRETS_H

#include "net/client/client.h"
#include "net/protocol/address.h"
#include "store/store.h"

typedef struct {
    Store *store;
    char key[17];
    char secret[EXTENSION_SECRET_LENGTH + 1]; /* empty if there is none */
} SecretKeeper;

/* For one name in one room of one server, which alone is ever shown the secret. */
SecretKeeper secret_keeper(Store *store, const Address *server, const char *room, const char *name);
/* Stores the client's secret if it is new. */
void secret_keeper_follow(SecretKeeper *keeper, const Client *client);

#endif
