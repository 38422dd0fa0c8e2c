/* A server and its computer players inside this process, each on a thread of its own. */
#ifndef NET_HOSTING_H
#define NET_HOSTING_H

#include "net/client/bot.h"
#include "net/server/server.h"

typedef struct Hosting Hosting;

/* NULL, with the reason, if it cannot listen. */
Hosting *hosting_start(const ServerSettings *settings, Error *error);
/* Returns with the port free. The computer players end by themselves when they are cut off. */
void hosting_stop(Hosting *hosting);

/* Where a client on this machine finds the server. */
Address hosting_address(const Hosting *hosting);
bool hosting_add_bot(const Hosting *hosting, const char *room, const char *name,
                     const BotSettings *settings, Error *error);

#endif
