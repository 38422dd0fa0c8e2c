/* The floor and goals of a level in the making, and the random changes that are tried on them. */
#ifndef SOKOBAN_GENERATOR_ROOM_H
#define SOKOBAN_GENERATOR_ROOM_H

#include "puzzlegames/sokoban_level.h"
#include "sokoban/generator/bitboard.h"

/* The floor is always in one piece, and holds the goals. */
typedef struct {
    Bitboard floor;
    Bitboard goals;
} Room;

Room room_random(int goals, Random *random);
Room room_changed(Room room, Random *random);
/* Makes a square wall, with any floor that this cuts off. Fails if goals would be lost. */
bool room_wall_off(Room *room, Bitboard square);
/* With a wall all round the floor, and no margin. */
Level room_to_level(Room room, Bitboard boxes, Bitboard player);

#endif
