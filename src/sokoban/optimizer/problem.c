#include "sokoban/optimizer/problem.h"

#include "sokoban/rules/walks.h"

#include <glib.h>
#include <string.h>

Problem problem_reversed(const Problem *problem)
{
    Problem reversed = {.floor = problem->floor,
                        .pulls = !problem->pulls,
                        .box_count = problem->box_count,
                        .first_player = problem->last_player,
                        .last_player = problem->first_player};
    memcpy(reversed.starts, problem->targets, sizeof reversed.starts);
    memcpy(reversed.targets, problem->starts, sizeof reversed.targets);
    return reversed;
}

void problem_reverse_way(const Problem *problem, Push *way, size_t count)
{
    for (size_t i = 0; i < count; i++)
        way[i] = (Push){problem->floor.squares[way[i].from].next[way[i].direction],
                        (uint8_t)opposite(way[i].direction)};
    for (size_t i = 0; i < count / 2; i++) {
        const Push early = way[i];
        way[i] = way[count - 1 - i];
        way[count - 1 - i] = early;
    }
}

void problem_measure(const Problem *problem, const uint16_t *targets, int count,
                     uint16_t *distances)
{
    const Neighbours *squares = problem->floor.squares;
    uint16_t *queue = g_new(uint16_t, (size_t)problem->floor.count);
    memset(distances, UINT8_MAX, (size_t)problem->floor.count * sizeof *distances);
    int queued = 0;
    for (; queued < count; queued++)
        distances[queue[queued] = targets[queued]] = 0;
    for (int done = 0; done < queued; done++) {
        const uint16_t *next = squares[queue[done]].next;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const uint16_t from = next[direction];
            const uint16_t player =
                problem->pulls ? next[opposite(direction)] : squares[from].next[direction];
            if (from != OFF_FLOOR && player != OFF_FLOOR && distances[from] == UNREACHED) {
                distances[from] = (uint16_t)(distances[queue[done]] + 1);
                queue[queued++] = from;
            }
        }
    }
    g_free(queue);
}

static void walk(Walks *walks, int from, int to, int heading, Text *steps)
{
    walks_measure(walks, from, to);
    walks_write(walks, to, heading, steps);
}

void problem_write_way(const Problem *problem, Push *way, size_t count, Text *steps)
{
    const Problem forward = problem->pulls ? problem_reversed(problem) : *problem;
    if (problem->pulls)
        problem_reverse_way(problem, way, count);
    Walks walks = walks_new(forward.floor);
    walks_set_boxes(&walks, forward.starts, forward.box_count);
    int player = forward.first_player;
    for (const Push *push = way; push < way + count; push++) {
        const uint16_t *next = forward.floor.squares[push->from].next;
        walk(&walks, player, next[opposite(push->direction)], push->direction, steps);
        text_add_char(steps, PUSH_STEPS[push->direction]);
        walks_set_box(&walks, push->from, false);
        walks_set_box(&walks, next[push->direction], true);
        player = push->from;
    }
    if (forward.last_player != ANYWHERE)
        walk(&walks, player, forward.last_player, WALK_ANY_WAY, steps);
    walks_free(&walks);
}
