/* A real room without sockets, on a clock that the test moves. */
#ifndef SUPPORT_ROOM_RIG_H
#define SUPPORT_ROOM_RIG_H

#include "net/server/room.h"

/* The server's end of one connection. Start with `RigPort port = {0}`. */
typedef struct {
    WireReader sent; /* by the room */
    bool is_inside;
} RigPort;

typedef struct {
    RoomSettings settings;
    Room *room;
    double now;
    double timer_at; /* negative if none is set */
} RoomRig;

/* The rig must not move afterwards. Free its room when done. */
void rig_open(RoomRig *rig, const RoomSettings *settings);
/* Hands the room a frame, and sends any refusal back as the server does. */
WireFault rig_deliver(RoomRig *rig, RigPort *port, const WireMessage *message);
/* The server notices that the connection has gone. */
void rig_cut(RoomRig *rig, RigPort *port);
/* Lets time pass up to the room's timer, which must be set. */
void rig_run_timer(RoomRig *rig);

/* The greedy player's move. */
CheckersMove rig_greedy_move(const Checkers *game);

#endif
