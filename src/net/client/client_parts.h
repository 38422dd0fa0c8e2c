/* What the client's own files share. */
#ifndef NET_CLIENT_CLIENT_PARTS_H
#define NET_CLIENT_CLIENT_PARTS_H

#include "net/client/client.h"

/* client_game.c: following a game. */

/* Cuts the text to fit, and makes it printable. */
void client_copy_text(char *copy, size_t size, const char *text);
ClientMember client_new_member(const char *id, int seat);
/* Replaces any game with this one, and plays the backlog on it. */
void client_game_start(Client *client, const WireMessage *start);
void client_game_receive(Client *client, const WireMessage *message, double now);
/* Takes back the move that awaits its answer. False if the player need not hear of this error. */
bool client_game_refused(Client *client, WireFault fault);
void client_game_time_out(Client *client, double now);

/* client_extension.c: what only our own server says. */

void client_keep_secret(Client *client, const char *secret);
void client_receive_status(Client *client, const json_t *status, double now);
void client_receive_chat(Client *client, const WireMessage *message, double now);
void client_receive_listing(Client *client, const WireMessage *message);

#endif
