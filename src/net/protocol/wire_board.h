/* How seats and paths are written in messages. */
#ifndef NET_PROTOCOL_WIRE_BOARD_H
#define NET_PROTOCOL_WIRE_BOARD_H

#include "puzzlegames/checkers.h"
#include "puzzlegames/text.h"

#include <stdbool.h>

/* In place of a path. */
#define WIRE_FORFEIT "-1"

/* In letter order; none if a game cannot have that many players. */
CheckersSeats wire_seats(int players);
const char *wire_seat_name(int seat);
/* CHECKERS_NONE unless the word is a seat's letter. */
int wire_read_seat(const char *word);

typedef enum {
    WIRE_PATH_UNREADABLE,
    WIRE_PATH_ENDS_ONLY, /* it leaves the board on the way, or is longer than any move */
    WIRE_PATH_WHOLE
} WirePath;

WirePath wire_read_path(const char *text, CheckersPath *path);
void wire_write_path(const CheckersPath *path, Text *text);
/* Longer paths crash some peers. */
bool wire_path_is_safe(const CheckersPath *path);
/* The move, or as much of it as has a safe path. */
CheckersMove wire_safe_move(const Checkers *game, CheckersMove move);
/* How long peers take to show the move. Some crash on a frame that comes sooner, or miss it. */
double wire_path_seconds(const CheckersPath *path);

#endif
