#include "sokoban/optimizer/successors.h"

#include <glib.h>

enum { EFFORT_PER_SQUARE = 3, EFFORT_PER_BOX = 8, DEEPEST_FREEZE = 4 };

Successors *successors_new(const Problem *problem)
{
    Successors *successors = g_new0(Successors, 1);
    successors->problem = problem;
    successors->to_target = g_new(uint16_t, (size_t)problem->floor.count);
    successors->walks = walks_new(problem->floor);
    problem_measure(problem, problem->targets, problem->box_count, successors->to_target);
    return successors;
}

void successors_free(Successors *successors)
{
    walks_free(&successors->walks);
    g_free(successors->to_target);
    g_free(successors);
}

static int walk_to(const Successors *successors, int square)
{
    const int distance = successors->walks.distances[square];
    return successors->anywhere && distance == UNREACHED ? 0 : distance;
}

/* Whether the box can never move along an axis while its neighbours hold it. `astray` is
 * set if that rests on a box off its target. The walks' marks say where the boxes are. */
static bool is_stuck(const Successors *successors, int box, int axis, int depth, bool *astray)
{
    const uint16_t *next = successors->problem->floor.squares[box].next;
    const int sides[] = {next[axis], next[opposite(axis)]};
    if (sides[0] == OFF_FLOOR || sides[1] == OFF_FLOOR ||
        (successors->to_target[sides[0]] == UNREACHED &&
         successors->to_target[sides[1]] == UNREACHED))
        return true;
    for (int i = 0; i < 2; i++) {
        if (successors->walks.distances[sides[i]] == BLOCKED && depth < DEEPEST_FREEZE &&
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
    const uint16_t *marks = successors->walks.distances;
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
    uint16_t *marks = successors->walks.distances;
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

int successors_list(Successors *successors, const uint16_t *boxes, int player)
{
    const Problem *problem = successors->problem;
    const Neighbours *squares = problem->floor.squares;
    walks_set_boxes(&successors->walks, boxes, problem->box_count);
    walks_measure(&successors->walks, player, OFF_FLOOR);
    successors->anywhere = player == ANYWHERE;
    const uint16_t *marks = successors->walks.distances;
    int count = 0;
    for (int box = 0; box < problem->box_count; box++) {
        const uint16_t from = boxes[box];
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const uint16_t to = squares[from].next[direction];
            const int walk =
                walk_to(successors, problem->pulls ? to : squares[from].next[opposite(direction)]);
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
    return EFFORT_PER_SQUARE * successors->walks.queued + EFFORT_PER_BOX * problem->box_count +
           problem->floor.count / 16;
}

int successors_last_walk(const Successors *successors, const uint16_t *boxes)
{
    const Problem *problem = successors->problem;
    for (int box = 0; box < problem->box_count; box++)
        if (successors->to_target[boxes[box]] > 0)
            return -1;
    const int walk =
        problem->last_player == ANYWHERE ? 0 : walk_to(successors, problem->last_player);
    return walk < BLOCKED ? walk : -1;
}
