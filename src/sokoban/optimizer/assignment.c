#include "sokoban/optimizer/assignment.h"

#include <glib.h>
#include <limits.h>

enum { NEWCOMER = -1 };

Assignment assignment_new(const Problem *problem)
{
    const size_t squares = (size_t)problem->floor.count;
    const size_t count = (size_t)problem->box_count;
    const Assignment assignment = {.count = problem->box_count,
                                   .distances = g_new(uint16_t, squares * count),
                                   .unplaced = g_new0(bool, squares)};
    uint16_t *column = g_new(uint16_t, squares);
    for (size_t target = 0; target < count; target++) {
        problem_measure(problem, &problem->targets[target], 1, column);
        for (size_t square = 0; square < squares; square++)
            assignment.distances[square * count + target] = column[square];
    }
    g_free(column);
    return assignment;
}

void assignment_free(Assignment *assignment)
{
    g_free(assignment->distances);
    g_free(assignment->unplaced);
}

static int reduced_cost(const Assignment *assignment, int square, int target)
{
    return assignment->distances[square * assignment->count + target] - assignment->prices[target];
}

/* Dijkstra's search for the cheapest chain of boxes that each give way to the one before. */
static void place(Assignment *assignment, uint16_t newcomer)
{
    int costs[PROBLEM_MOST_BOXES];
    int previous[PROBLEM_MOST_BOXES]; /* the target whose box would come here */
    bool settled[PROBLEM_MOST_BOXES] = {0};
    int last = NEWCOMER;
    int reached = 0;
    for (int box = newcomer; box != OFF_FLOOR; box = assignment->owners[last]) {
        const int bidder = last;
        const int base = bidder == NEWCOMER ? 0 : reached - reduced_cost(assignment, box, bidder);
        reached = INT_MAX;
        for (int target = 0; target < assignment->count; target++) {
            if (settled[target])
                continue;
            const int cost = base + reduced_cost(assignment, box, target);
            if (bidder == NEWCOMER || cost < costs[target]) {
                costs[target] = cost;
                previous[target] = bidder;
            }
            if (costs[target] < reached ||
                (costs[target] == reached && assignment->owners[target] == OFF_FLOOR)) {
                reached = costs[target];
                last = target;
            }
        }
        settled[last] = true;
    }
    for (int target = 0; target < assignment->count; target++)
        if (settled[target])
            assignment->prices[target] += costs[target] - reached;
    for (; last != NEWCOMER; last = previous[last])
        assignment->owners[last] =
            previous[last] == NEWCOMER ? newcomer : assignment->owners[previous[last]];
}

int assignment_update(Assignment *assignment, const uint16_t *boxes)
{
    const int count = assignment->count;
    for (int box = 0; box < count; box++)
        assignment->unplaced[boxes[box]] = true;
    for (uint16_t *owner = assignment->owners; owner < assignment->owners + count; owner++) {
        if (assignment->unplaced[*owner])
            assignment->unplaced[*owner] = false;
        else
            *owner = OFF_FLOOR;
    }
    for (int box = 0; box < count; box++) {
        if (assignment->unplaced[boxes[box]])
            place(assignment, boxes[box]);
        assignment->unplaced[boxes[box]] = false;
    }
    const int drift = assignment->prices[0]; /* only differences matter */
    int bound = 0;
    for (int target = 0; target < count; target++) {
        assignment->prices[target] -= drift;
        bound += assignment->distances[assignment->owners[target] * count + target];
    }
    return bound;
}

int assignment_potential(const Assignment *assignment, int square)
{
    int least = INT_MAX;
    for (int target = 0; target < assignment->count; target++)
        least = MIN(least, reduced_cost(assignment, square, target));
    return least;
}
