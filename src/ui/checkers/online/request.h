/* Where a person wants to play online, and how. */
#ifndef UI_CHECKERS_ONLINE_REQUEST_H
#define UI_CHECKERS_ONLINE_REQUEST_H

#include "net/client/bot.h"
#include "net/protocol/address.h"
#include "net/protocol/wire.h"

#include <stdbool.h>

typedef struct {
    bool hosts;
    bool admits_others; /* the host lets other machines in */
    Address address;    /* of a host, only the port counts */
    char room[WIRE_LONGEST_ROOM + 1];
    char name[WIRE_LONGEST_NAME + 1];
    /* The seats that a host fills. Others are ready once so many are there, or with 0 by a key. */
    int players;
    CheckersLevel level;  /* of a host's computer players */
    double think_seconds; /* for the computer in the person's seat; 0 for the usual pace */
} OnlineRequest;

/* Checks both, and copies them. */
bool online_request_name(OnlineRequest *request, const char *room, const char *name, Error *error);

#endif
