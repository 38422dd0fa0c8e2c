/* The floor and goals of a level in the making, and the random changes that are tried on them. */
#ifndef SOKOBAN_GENERATOR_WAREHOUSE_H
#define SOKOBAN_GENERATOR_WAREHOUSE_H

#include "puzzlegames/sokoban_level.h"
#include "sokoban/generator/squares.h"

/* The floor is always in one piece, and holds the goals. */
typedef struct {
    Squares floor;
    Squares goals;
} Warehouse;

Warehouse warehouse_random(int goals, Random *random);
Warehouse warehouse_changed(Warehouse warehouse, Random *random);
/* Makes a square wall, with any floor that this cuts off. Fails if goals would be lost. */
bool warehouse_wall_off(Warehouse *warehouse, Squares square);
/* With a wall all round the floor, and no margin. */
Level warehouse_to_level(Warehouse warehouse, Squares boxes, Squares player);

#endif
