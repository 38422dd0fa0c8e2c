/* A solution of either tile puzzle: exchanges of the items in two cells. Start with {0}. */
#ifndef TILES_COMMON_PATH_H
#define TILES_COMMON_PATH_H

#include <stdint.h>

typedef struct {
    uint8_t from;
    uint8_t to;
} TileExchange;

typedef struct {
    TileExchange *exchanges;
    int length;
    int capacity;
} TilePath;

/* Adds an exchange, or drops the last one if this undoes it. */
void tile_path_add(TilePath *path, int from, int to);
/* Adds the exchanges of `source` from `first` up to but not including `end`. */
void tile_path_append(TilePath *path, const TilePath *source, int first, int end);
void tile_path_play(const TilePath *path, int first, int end, uint8_t *items);
/* Leaves the shorter of the two in `best`, and frees the other. */
void tile_path_keep_shorter(TilePath *best, TilePath *other);
void tile_path_free(TilePath *path);

#endif
