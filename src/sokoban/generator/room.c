#include "sokoban/generator/room.h"

#include <glib.h>

static Bitboard square_at(int x, int y)
{
    const bool on_grid = x >= 0 && x < BITBOARD_SIDE && y >= 0 && y < BITBOARD_SIDE;
    return on_grid ? (Bitboard)1 << (y * BITBOARD_SIDE + x) : 0;
}

/* Floor is laid in 2 x 2 blocks, since a box cannot turn in a corridor. */
Room room_random(int goals, Random *random)
{
    Room room = {square_at(3, 3), 0};
    while (bitboard_count(room.floor) < 11 + 2 * goals) {
        Bitboard block = bitboard_pick(bitboard_beside(room.floor) & ~room.floor, random);
        block |= bitboard_moved(block, random_below(random, 2) ? RIGHT : LEFT);
        block |= bitboard_moved(block, random_below(random, 2) ? DOWN : UP);
        room.floor |= block;
    }
    while (bitboard_count(room.goals) < goals)
        room.goals |= bitboard_pick(room.floor & ~room.goals, random);
    return room;
}

bool room_wall_off(Room *room, Bitboard square)
{
    const Bitboard floor = bitboard_flood(bitboard_first(room->goals), room->floor & ~square);
    if (square & room->goals || room->goals & ~floor)
        return false;
    room->floor = floor;
    return true;
}

static void add_floor(Room *room, Bitboard near, Random *random)
{
    room->floor |= bitboard_pick(bitboard_beside(near) & ~room->floor, random);
}

static void change_once(Room *room, Random *random)
{
    const Bitboard plain = room->floor & ~room->goals;
    const Bitboard before = room->floor;
    switch (random_below(random, 5)) {
    case 0:
        add_floor(room, before, random);
        break;
    case 1: /* two squares side by side, which is the least that opens a way round */
        add_floor(room, before, random);
        add_floor(room, room->floor & ~before, random);
        break;
    case 2:
        room_wall_off(room, bitboard_pick(plain, random));
        break;
    case 3:
        room_wall_off(room, bitboard_pick(plain, random));
        add_floor(room, room->floor, random);
        break;
    default:
        if (plain) {
            room->goals ^= bitboard_pick(room->goals, random);
            room->goals |= bitboard_pick(plain, random);
        }
    }
}

Room room_changed(Room room, Random *random)
{
    do
        change_once(&room, random);
    while (random_below(random, 3) == 0);
    return room;
}

static bool touches(Bitboard floor, int x, int y)
{
    for (int i = 0; i < 9; i++)
        if (floor & square_at(x + i % 3 - 1, y + i / 3 - 1))
            return true;
    return false;
}

Level room_to_level(Room room, Bitboard boxes, Bitboard player)
{
    int left = BITBOARD_SIDE;
    int right = 0;
    for (Bitboard rest = room.floor; rest; rest &= rest - 1) {
        left = MIN(left, __builtin_ctzll(rest) % BITBOARD_SIDE);
        right = MAX(right, __builtin_ctzll(rest) % BITBOARD_SIDE);
    }
    const int top = __builtin_ctzll(room.floor) / BITBOARD_SIDE;
    const int bottom = (63 - __builtin_clzll(room.floor)) / BITBOARD_SIDE;

    const Level level = level_new(right - left + 3, bottom - top + 3);
    for (int i = 0; i < level.width * level.height; i++) {
        const int x = left - 1 + i % level.width;
        const int y = top - 1 + i / level.width;
        const Bitboard square = square_at(x, y);
        if (square & room.floor)
            level.squares[i] = (uint8_t)(((square & room.goals) ? SQUARE_GOAL : 0) |
                                         ((square & boxes) ? SQUARE_BOX : 0) |
                                         ((square & player) ? SQUARE_PLAYER : 0));
        else if (touches(room.floor, x, y))
            level.squares[i] = SQUARE_WALL;
    }
    return level;
}
