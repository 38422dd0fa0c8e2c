/* Move generation: the pushes or pulls that a position allows, each with the walk to it. It leaves
 * out only those that lose. */
#ifndef SOKOBAN_OPTIMIZER_SUCCESSORS_H
#define SOKOBAN_OPTIMIZER_SUCCESSORS_H

#include "sokoban/optimizer/problem.h"

typedef struct {
    Push push;
    uint16_t to;
    uint16_t player; /* afterwards */
    uint16_t walk;
    uint8_t box; /* its index in the layout */
} Successor;

typedef struct {
    const Problem *problem;
    int box_count;       /* may be lowered, to move only some */
    uint16_t *to_target; /* by square: for a lone box */
    uint16_t *distances; /* by square: the walk from the player, BLOCKED or UNREACHED */
    uint16_t *queue;
    bool anywhere;

    int count;
    Successor items[PROBLEM_MOST_BOXES * DIRECTIONS];
} Successors;

Successors *successors_new(const Problem *problem);
void successors_free(Successors *successors);

/* `player` may be ANYWHERE. Returns the effort. */
int successors_list(Successors *successors, const uint16_t *boxes, int player);

/* Of the position last listed: the walk to a square, or BLOCKED or more. */
static inline int successors_walk_to(const Successors *successors, int square)
{
    const int distance = successors->distances[square];
    return successors->anywhere && distance == UNREACHED ? 0 : distance;
}

/* The same for the walk that ends the problem, or -1 if no walk does. */
int successors_last_walk(const Successors *successors, const uint16_t *boxes);

#endif
