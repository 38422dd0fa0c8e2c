/* The screen that shows a server's rooms and who is in them, and keeps that fresh. */
#ifndef UI_CHECKERS_ONLINE_ROOM_LIST_H
#define UI_CHECKERS_ONLINE_ROOM_LIST_H

#include "net/client/link.h"
#include "ui/app/app.h"

/* Runs after the screen has closed. `room` is NULL for a new one. */
typedef void RoomChosen(App *app, const Address *server, const ClientRoom *room, bool watches);

void room_list_open(App *app, const Address *server, RoomChosen *chosen);

extern const Binding room_list_bindings[];

#endif
