#include "sokoban/optimizer/successors.h"

#include <glib.h>
#include <string.h>

enum { EFFORT_PER_SQUARE = 3, EFFORT_PER_BOX = 8, DEEPEST_FREEZE = 4 };

Successors *successors_new(const Problem *problem)
{
    Successors *successors = g_new0(Successors, 1);
    successors->problem = problem;
    successors->box_count = problem->box_count;
    successors->to_target = g_new(uint16_t, (size_t)problem->floor.count);
    successors->distances = g_new(uint16_t, (size_t)problem->floor.count);
    successors->queue = g_new(uint16_t, (size_t)problem->floor.count + 1);
    problem_measure(problem, problem->targets, successors->box_count, successors->to_target);
    return successors;
}

void successors_free(Successors *successors)
{
    g_free(successors->distances);
    g_free(successors->queue);
    g_free(successors->to_target);
    g_free(successors);
}

/* Whether the box can never move along an axis while its neighbours hold it. `astray` is
 * set if that rests on a box off its target. */
static bool is_stuck(const Successors *successors, int box, int axis, int depth, bool *astray)
{
    const uint16_t *next = successors->problem->floor.squares[box].next;
    const int sides[] = {next[axis], next[opposite(axis)]};
    if (sides[0] == OFF_FLOOR || sides[1] == OFF_FLOOR ||
        (successors->to_target[sides[0]] == UNREACHED &&
         successors->to_target[sides[1]] == UNREACHED))
        return true;
    for (int i = 0; i < 2; i++) {
        if (successors->distances[sides[i]] == BLOCKED && depth < DEEPEST_FREEZE &&
            is_stuck(successors, sides[i], axis ^ 1, depth + 1, astray)) {
            *astray |= successors->to_target[sides[i]] > 0;
            return true;
        }
    }
    return false;
}

/* Whether the box closes a 2x2 block of walls and boxes, of which one has yet to move. */
static bool closes_block(const Successors *successors, int to, int direction)
{
    const Neighbours *squares = successors->problem->floor.squares;
    const uint16_t *marks = successors->distances;
    const int ahead = squares[to].next[direction];
    for (int turn = 1; turn < DIRECTIONS; turn += 2) {
        const int side = squares[to].next[direction ^ turn];
        const int corner =
            ahead ? squares[ahead].next[direction ^ turn] : squares[side].next[direction];
        const int block[] = {to, ahead, side, corner};
        for (int i = 0; i < 4 && marks[side] == BLOCKED && marks[corner] == BLOCKED; i++)
            if (block[i] != OFF_FLOOR && successors->to_target[block[i]] > 0)
                return true;
    }
    return false;
}

static bool freezes(Successors *successors, int from, int to, int direction)
{
    uint16_t *marks = successors->distances;
    if (marks[successors->problem->floor.squares[to].next[direction]] != BLOCKED)
        return false;
    const uint16_t mark = marks[to];
    marks[from] = UNREACHED;
    marks[to] = BLOCKED;
    bool astray = successors->to_target[to] > 0;
    const bool frozen = (is_stuck(successors, to, direction ^ 1, 0, &astray) &&
                         is_stuck(successors, to, direction, 0, &astray) && astray) ||
                        closes_block(successors, to, direction);
    marks[from] = BLOCKED;
    marks[to] = mark;
    return frozen;
}

/* As walks_measure, without the branch on each square that cannot be predicted. */
static int spread(Successors *successors, int player)
{
    const Neighbours *squares = successors->problem->floor.squares;
    uint16_t *distances = successors->distances;
    uint16_t *queue = successors->queue;
    size_t queued = 1;
    queue[0] = (uint16_t)player;
    distances[player] = 0;
    for (size_t done = 0; done < queued; done++) {
        const Neighbours around = squares[queue[done]];
        const unsigned shortfall = UNREACHED - 1U - distances[queue[done]];
#pragma GCC unroll 4
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const uint16_t square = around.next[direction];
            const unsigned is_new = distances[square] == UNREACHED;
            distances[square] = (uint16_t)(distances[square] - is_new * shortfall);
            queue[queued] = square;
            queued += is_new;
        }
    }
    return (int)queued;
}

int successors_list(Successors *successors, const uint16_t *boxes, int player)
{
    const Problem *problem = successors->problem;
    const Neighbours *squares = problem->floor.squares;
    memset(successors->distances, UINT8_MAX, (size_t)problem->floor.count * sizeof(uint16_t));
    successors->distances[OFF_FLOOR] = BLOCKED;
    for (int box = 0; box < successors->box_count; box++)
        successors->distances[boxes[box]] = BLOCKED;
    const int walked = player == ANYWHERE ? 0 : spread(successors, player);
    successors->anywhere = player == ANYWHERE;
    const uint16_t *marks = successors->distances;
    int count = 0;
    for (int box = 0; box < successors->box_count; box++) {
        const uint16_t from = boxes[box];
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const uint16_t to = squares[from].next[direction];
            const int walk = successors_walk_to(
                successors, problem->pulls ? to : squares[from].next[opposite(direction)]);
            const uint16_t entered = problem->pulls ? squares[to].next[direction] : to;
            if (walk >= BLOCKED || marks[entered] == BLOCKED ||
                successors->to_target[to] == UNREACHED ||
                (!problem->pulls && freezes(successors, from, to, direction)))
                continue;
            successors->items[count++] = (Successor){.push = {from, (uint8_t)direction},
                                                     .to = to,
                                                     .player = problem->pulls ? entered : from,
                                                     .walk = (uint16_t)walk,
                                                     .box = (uint8_t)box};
        }
    }
    successors->count = count;
    return EFFORT_PER_SQUARE * walked + EFFORT_PER_BOX * successors->box_count +
           problem->floor.count / 16;
}

int successors_last_walk(const Successors *successors, const uint16_t *boxes)
{
    const Problem *problem = successors->problem;
    for (int box = 0; box < successors->box_count; box++)
        if (successors->to_target[boxes[box]] > 0)
            return -1;
    const int walk =
        problem->last_player == ANYWHERE ? 0 : successors_walk_to(successors, problem->last_player);
    return walk < BLOCKED ? walk : -1;
}
