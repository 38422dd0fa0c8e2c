/* Retrograde analysis: finds the positions from which a room can be won, nearest first, by
 * pulling the boxes off their goals in every way. */
#ifndef SOKOBAN_GENERATOR_RETROGRADE_H
#define SOKOBAN_GENERATOR_RETROGRADE_H

#include "sokoban/generator/room.h"

enum { RETROGRADE_MOST_POSITIONS = 1 << 17 };

/* What distance is counted in. A macro move is any number of pushes of one box. */
typedef enum { METRIC_MACRO_MOVES, METRIC_PUSHES } Metric;

typedef struct {
    Bitboard boxes;
    Bitboard reach; /* where the player can walk */
    Bitboard idle;  /* boxes that stay put on the way found from here */
    Bitboard tried; /* boxes that have been pulled from here */
    uint32_t slot;
    uint16_t distance; /* the least */
    uint16_t pushes;   /* on some way, not always the least */
} WinnablePosition;

typedef struct {
    WinnablePosition *positions;
    int count;
    uint64_t work; /* positions found in all runs */

    Room room;
    Metric metric;
    uint32_t *slots; /* a hash table of position numbers plus one */
} Retrograde;

Retrograde retrograde_new(void);
void retrograde_free(Retrograde *analysis);
/* Goes out to `most_distance`, or until it has about `most_positions`. */
void retrograde_run(Retrograde *analysis, Room room, Metric metric, int most_distance,
                    int most_positions);
/* NULL if the last run did not come to that position. */
const WinnablePosition *retrograde_find(const Retrograde *analysis, Bitboard boxes,
                                        Bitboard player);

#endif
