/* What the tile puzzles share: rectangles of cells, numbered from 0 in reading order. */
#ifndef TILES_COMMON_GRID_H
#define TILES_COMMON_GRID_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* In this order a direction's opposite is `direction ^ 1`. Seeds depend on the order. */
enum { TILE_UP, TILE_DOWN, TILE_LEFT, TILE_RIGHT, TILE_DIRECTIONS };

/* The next cell that way, or -1 at the edge. */
int tile_grid_neighbour(int width, int height, int cell, int direction);
/* Whether an odd number of pairs are out of order. */
bool tile_grid_order_is_odd(const uint8_t *items, int count);
/* Reads "WxH", each side from `low` to `high`, and moves past it. */
bool tile_grid_read_size(const char **cursor, int low, int high, int *width, int *height);
/* Reads a decimal number and moves past it. Gives -1 if there is none or it is above `high`. */
int tile_grid_read_number(const char **cursor, int high);

static inline int tile_grid_distance(int width, int a, int b)
{
    return abs(a % width - b % width) + abs(a / width - b / width);
}

static inline void tile_grid_exchange(uint8_t *items, int a, int b)
{
    const uint8_t item = items[a];
    items[a] = items[b];
    items[b] = item;
}

#endif
