/* What the optimiser's searches solve: take these boxes to those squares, by pushes or by pulls. */
#ifndef SOKOBAN_OPTIMIZER_PROBLEM_H
#define SOKOBAN_OPTIMIZER_PROBLEM_H

#include "puzzlegames/random.h"
#include "sokoban/rules/floor.h"

enum { PROBLEM_MOST_BOXES = 96, ANYWHERE = OFF_FLOOR };

typedef struct {
    Floor floor; /* borrowed */
    bool pulls;
    int box_count;
    uint16_t starts[PROBLEM_MOST_BOXES];
    uint16_t targets[PROBLEM_MOST_BOXES];
    uint16_t first_player; /* either may be ANYWHERE */
    uint16_t last_player;
} Problem;

/* One box goes one square: a push, or a pull if the problem has those. */
typedef struct {
    uint16_t from;
    uint8_t direction;
} Push;

typedef uint64_t Cost;

typedef struct {
    Cost move;
    Cost push; /* on top of the move that it is */
} StepCosts;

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

/* The same problem from its end to its start, and the same for a way through it. */
Problem problem_reversed(const Problem *problem);
void problem_reverse_way(const Problem *problem, Push *way, size_t count);
/* Sets each square's distance from a target for a lone box, or UNREACHED. */
void problem_measure(const Problem *problem, const uint16_t *targets, int count,
                     uint16_t *distances);
/* Adds a way through the problem as LURD, forward and with shortest walks. It may reorder `way`. */
void problem_write_way(const Problem *problem, Push *way, size_t count, Text *steps);

#endif
