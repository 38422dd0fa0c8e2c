/* The squares that can be stood on, as a graph, so that one search serves a whole board or a part
 * of one with a numbering of its own. */
#ifndef SOKOBAN_RULES_FLOOR_H
#define SOKOBAN_RULES_FLOOR_H

#include "puzzlegames/sokoban_level.h"
#include "sokoban/rules/direction.h"

/* Stands for every wall. On a board it is the first corner, which is never inside the walls. */
enum { OFF_FLOOR = 0 };
/* Marks in a table of distances. Every real distance is less than both. */
enum { BLOCKED = UINT16_MAX - 1, UNREACHED = UINT16_MAX };

typedef struct {
    uint16_t next[DIRECTIONS];
} Neighbours;

typedef struct {
    int count;
    Neighbours *squares; /* the owner frees it */
} Floor;

/* What is inside the walls of a playable board, numbered as on the board. */
Floor floor_of_board(const Level *board);

/* Pulls a lone box outwards from each square whose distance is 0, and replaces UNREACHED by the
 * pushes that bring it back. What stays UNREACHED is a dead square. OFF_FLOOR must be BLOCKED. */
void floor_measure_pushes(const Floor *floor, uint16_t *distances);

#endif
