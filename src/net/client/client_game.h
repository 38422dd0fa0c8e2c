/* The part of the client that follows a game, for client.c alone. */
#ifndef NET_CLIENT_CLIENT_GAME_H
#define NET_CLIENT_CLIENT_GAME_H

#include "net/client/client.h"

ClientMember client_new_member(const char *name, int seat);

void client_game_start(Client *client, const char *names, const char *seats);
void client_game_receive(Client *client, const WireMessage *message, double now);
/* Takes back the move that awaits its answer. False if the player need not hear of this error. */
bool client_game_refused(Client *client, WireFault fault);
void client_game_time_out(Client *client, double now);

#endif
