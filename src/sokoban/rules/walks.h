/* The player's shortest walks among boxes that stand still, by breadth-first search. */
#ifndef SOKOBAN_RULES_WALKS_H
#define SOKOBAN_RULES_WALKS_H

#include "sokoban/rules/floor.h"

/* Serves any number of searches, each costing only what it visits. */
typedef struct {
    Floor floor;
    uint16_t *distances; /* by square: from the last origin, BLOCKED or UNREACHED */
    uint16_t *queue;
    int queued;
} Walks;

/* Without boxes. The floor stays the caller's. */
Walks walks_new(Floor floor);
/* With the boxes of the board whose floor it is. */
Walks walks_on_board(Floor floor, const Level *board);
void walks_free(Walks *walks);

/* Both forget the last search. */
void walks_set_boxes(Walks *walks, const uint16_t *boxes, int count);
void walks_set_box(Walks *walks, int square, bool has_box);

/* Spreads from `origin` until it reaches `target`, or everywhere if that is OFF_FLOOR. */
void walks_measure(Walks *walks, int origin, int target);
/* Adds the steps from the origin to a square that was reached. It turns seldom, and arrives in
 * `direction` if that costs nothing. WALK_ANY_WAY instead breaks each tie by the directions' order,
 * working back from the square. */
enum { WALK_ANY_WAY = -1 };
void walks_write(const Walks *walks, int square, int direction, Text *steps);

/* One search, which sets off as straight as a person would. Returns the number of steps, or
 * UNREACHED, and adds them to `steps` unless that is NULL. No box may be on `from`. */
int walks_find(Walks *walks, int from, int to, Text *steps);
/* The same, from where the player stands to any square of a playable board. */
bool walk_player_to(const Level *board, int to, Text *steps);

#endif
