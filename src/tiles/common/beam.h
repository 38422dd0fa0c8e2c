/* Beam search for both tile puzzles: breadth first, keeping only the best boards of each depth. */
#ifndef TILES_COMMON_BEAM_H
#define TILES_COMMON_BEAM_H

#include "puzzlegames/budget.h"
#include "tiles/common/path.h"

/* A move, and how the board stands after it. */
typedef struct {
    int32_t score;     /* lower is more promising; 0 only when solved */
    uint16_t distance; /* that the items have still to travel, in all; 0 when solved */
    TileExchange exchange;
} TileStep;

typedef struct {
    const uint8_t *items; /* by cell, at the start: at most 128, each below `cells` */
    int cells;
    TileStep start;

    /* Lists the steps from a board that `last` led to, and returns their number. */
    int (*expand)(const void *rules, const uint8_t *items, TileStep last, TileStep *steps);
    const void *rules;
    int most_steps;
    int distance_per_step; /* the most that one step can gain */

    int width;    /* boards kept at each depth */
    int longest;  /* solutions with more steps are of no use */
    int patience; /* depths without a better score before giving up */
} TileBeam;

typedef enum {
    TILE_BEAM_FOUND,   /* the path solves the board */
    TILE_BEAM_STUCK,   /* out of patience; the path leads to the best board that was seen */
    TILE_BEAM_CUT_OFF, /* out of steps or time; the path is as above */
    TILE_BEAM_TOO_WIDE /* for the budget's memory; there is no path */
} TileBeamEnd;

typedef struct {
    TileBeamEnd end;
    /* No board was left out, so a path found is shortest, and otherwise none is short enough. */
    bool complete;
} TileBeamResult;

/* Adds to `path`. */
TileBeamResult tile_beam_search(const TileBeam *beam, Budget *budget, TilePath *path);

#endif
