#include "sokoban/generator/warehouse.h"

#include <glib.h>

static Squares square_at(int x, int y)
{
    const bool on_grid = x >= 0 && x < SQUARES_SIDE && y >= 0 && y < SQUARES_SIDE;
    return on_grid ? (Squares)1 << (y * SQUARES_SIDE + x) : 0;
}

/* Floor is laid in 2 x 2 blocks, since a box cannot turn in a corridor. */
Warehouse warehouse_random(int goals, Random *random)
{
    Warehouse warehouse = {square_at(3, 3), 0};
    while (squares_count(warehouse.floor) < 11 + 2 * goals) {
        Squares block = squares_pick(squares_beside(warehouse.floor) & ~warehouse.floor, random);
        block |= squares_moved(block, 2 * random_below(random, 2));
        block |= squares_moved(block, 2 * random_below(random, 2) + 1);
        warehouse.floor |= block;
    }
    while (squares_count(warehouse.goals) < goals)
        warehouse.goals |= squares_pick(warehouse.floor & ~warehouse.goals, random);
    return warehouse;
}

bool warehouse_wall_off(Warehouse *warehouse, Squares square)
{
    const Squares floor =
        squares_flood(squares_first(warehouse->goals), warehouse->floor & ~square);
    if (square & warehouse->goals || warehouse->goals & ~floor)
        return false;
    warehouse->floor = floor;
    return true;
}

static void add_floor(Warehouse *warehouse, Squares near, Random *random)
{
    warehouse->floor |= squares_pick(squares_beside(near) & ~warehouse->floor, random);
}

static void change_once(Warehouse *warehouse, Random *random)
{
    const Squares plain = warehouse->floor & ~warehouse->goals;
    const Squares before = warehouse->floor;
    switch (random_below(random, 5)) {
    case 0:
        add_floor(warehouse, before, random);
        break;
    case 1: /* two squares side by side, which is the least that opens a way round */
        add_floor(warehouse, before, random);
        add_floor(warehouse, warehouse->floor & ~before, random);
        break;
    case 2:
        warehouse_wall_off(warehouse, squares_pick(plain, random));
        break;
    case 3:
        warehouse_wall_off(warehouse, squares_pick(plain, random));
        add_floor(warehouse, warehouse->floor, random);
        break;
    default:
        if (plain) {
            warehouse->goals ^= squares_pick(warehouse->goals, random);
            warehouse->goals |= squares_pick(plain, random);
        }
    }
}

Warehouse warehouse_changed(Warehouse warehouse, Random *random)
{
    do
        change_once(&warehouse, random);
    while (random_below(random, 3) == 0);
    return warehouse;
}

static bool touches(Squares floor, int x, int y)
{
    for (int i = 0; i < 9; i++)
        if (floor & square_at(x + i % 3 - 1, y + i / 3 - 1))
            return true;
    return false;
}

Level warehouse_to_level(Warehouse warehouse, Squares boxes, Squares player)
{
    int left = SQUARES_SIDE;
    int right = 0;
    for (Squares rest = warehouse.floor; rest; rest &= rest - 1) {
        left = MIN(left, __builtin_ctzll(rest) % SQUARES_SIDE);
        right = MAX(right, __builtin_ctzll(rest) % SQUARES_SIDE);
    }
    const int top = __builtin_ctzll(warehouse.floor) / SQUARES_SIDE;
    const int bottom = (63 - __builtin_clzll(warehouse.floor)) / SQUARES_SIDE;

    const Level level = level_new(right - left + 3, bottom - top + 3);
    for (int i = 0; i < level.width * level.height; i++) {
        const int x = left - 1 + i % level.width;
        const int y = top - 1 + i / level.width;
        const Squares square = square_at(x, y);
        if (square & warehouse.floor)
            level.squares[i] = (uint8_t)(((square & warehouse.goals) ? SQUARE_GOAL : 0) |
                                         ((square & boxes) ? SQUARE_BOX : 0) |
                                         ((square & player) ? SQUARE_PLAYER : 0));
        else if (touches(warehouse.floor, x, y))
            level.squares[i] = SQUARE_WALL;
    }
    return level;
}
