/* A part of a solution, set up as a puzzle of its own whose size does not depend on the level's.
 *
 * It has the boxes that the part moves and the squares near its route. All else counts as wall. */
#ifndef SOKOBAN_OPTIMIZER_STRETCH_H
#define SOKOBAN_OPTIMIZER_STRETCH_H

#include "sokoban/optimizer/cursor.h"

enum {
    MOMENT_WORDS = 8,
    STRETCH_MOST_PUSHES = 64 * MOMENT_WORDS - 1,
    STRETCH_MOST_BOXES = 48,
    STRETCH_DIRECTIONS = 4, /* in the order of STRETCH_STEPS, so that d ^ 2 is opposite d */
    NO_PLACE = 0,           /* stands for every wall */
    NO_WAY = UINT16_MAX
};

#define STRETCH_STEPS "lurd"
#define STRETCH_PUSHES "LURD"

/* A set of moments, where moment n is the time after n pushes of the stretch. */
typedef struct {
    uint64_t words[MOMENT_WORDS];
} Moments;

/* A square of the stretch. */
typedef struct {
    uint16_t next[STRETCH_DIRECTIONS];
    uint16_t pushes_to_end; /* for a lone box, to the nearest place where one ends; or NO_WAY */
    uint64_t box_key;
    uint64_t player_key;
} Place;

typedef struct {
    size_t moves;
    size_t pushes;
    bool ends_solution; /* then the player may end anywhere */

    int place_count;
    Place *places;
    Moments *has_box; /* for each place */

    int box_count;
    uint16_t first_boxes[STRETCH_MOST_BOXES];
    uint16_t first_player;
    uint16_t last_player;
    uint64_t last_layout;
} Stretch;

/* The longest stretch at the front of `steps`, which end with a push. The cursor stands before
 * them, and is left there. */
Stretch stretch_new(StepCursor *cursor, const char *steps);
void stretch_free(Stretch *stretch);

#endif
