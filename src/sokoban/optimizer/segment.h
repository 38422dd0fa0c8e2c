/* A part of a solution, set up as a puzzle of its own whose size does not depend on the level's.
 *
 * It has the boxes that the part moves and the squares near its route. All else counts as wall. */
#ifndef SOKOBAN_OPTIMIZER_SEGMENT_H
#define SOKOBAN_OPTIMIZER_SEGMENT_H

#include "puzzlegames/random.h"
#include "sokoban/rules/floor.h"
#include "sokoban/rules/position.h"

enum { MOMENT_WORDS = 8, SEGMENT_MOST_PUSHES = 64 * MOMENT_WORDS - 1, SEGMENT_MOST_BOXES = 48 };

/* A set of moments, where moment n is the time after n pushes of the segment. */
typedef struct {
    uint64_t words[MOMENT_WORDS];
} Moments;

typedef struct {
    uint64_t box;
    uint64_t player;
} ZobristKeys;

/* A position is named by the exclusive or of these keys (Zobrist hashing). */
static inline uint64_t key_of_box(int square)
{
    Random random = random_from_seed((uint64_t)square);
    return random_next(&random);
}

static inline uint64_t key_of_player(int square)
{
    return key_of_box(-1 - square);
}

typedef struct {
    size_t moves;
    size_t pushes;
    bool ends_solution; /* then the player may end anywhere */

    /* Its squares have numbers of their own, which index these tables. */
    Floor floor;
    uint16_t *pushes_to_end; /* for a lone box, to the nearest square where one ends */
    ZobristKeys *keys;
    Moments *has_box;

    int box_count;
    uint16_t first_boxes[SEGMENT_MOST_BOXES];
    uint16_t first_player;
    uint16_t last_player;
    uint64_t last_layout;
} Segment;

/* The longest segment at the front of `steps`, which end with a push. The position stands before
 * them, and is left there. */
Segment segment_new(Sokoban *sokoban, const char *steps);
void segment_free(Segment *segment);

#endif
