/* What the tile puzzles share: rectangles of cells, numbered from 0 in reading order. */
#ifndef TILES_COMMON_TILE_GRID_H
#define TILES_COMMON_TILE_GRID_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* In this order a way's opposite is `way ^ 1`, and its mirror in the diagonal `way ^ 2`. */
enum { TILE_GRID_UP, TILE_GRID_DOWN, TILE_GRID_LEFT, TILE_GRID_RIGHT, TILE_GRID_WAYS };

/* The next cell that way, or -1 at the edge. */
int tile_grid_neighbour(int width, int height, int cell, int way);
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
