#include "sokoban/optimizer/groups.h"

#include <glib.h>

enum { EFFORT_PER_SQUARE = 5 };

typedef struct {
    uint16_t boxes[LARGEST_GROUP]; /* OFF_FLOOR for none */
    uint16_t player;
} Position;

static size_t bytes_of(const Groups *groups)
{
    return groups->live * groups->live * (groups->size == LARGEST_GROUP ? groups->live : 1);
}

static uint8_t *sides_of(const Groups *groups, int first, int second, int third)
{
    const uint16_t *numbers = groups->numbers;
    return groups->sides + (numbers[third] * groups->live + numbers[first]) * groups->live +
           numbers[second];
}

static int side_of_player(const Problem *problem, Push push)
{
    return problem->pulls ? push.direction : opposite(push.direction);
}

/* Marks every side that the player can walk to. */
static void mark(Groups *groups, const Successors *successors, const uint16_t *boxes)
{
    for (int box = 0; box < groups->size; box++) {
        uint8_t sides = 0;
        for (int side = 0; side < DIRECTIONS; side++) {
            const int square = successors->problem->floor.squares[boxes[box]].next[side];
            sides |= (uint8_t)((successors_walk_to(successors, square) < BLOCKED) << side);
        }
        const int second = boxes[(box + 1) % groups->size];
        const int third = groups->size == LARGEST_GROUP ? boxes[(box + 2) % LARGEST_GROUP] : 0;
        *sides_of(groups, boxes[box], second, third) |= sides;
        if (third)
            *sides_of(groups, boxes[box], third, second) |= sides;
    }
}

static void add(BoundedArray *stack, SearchLimits *limits, Position position)
{
    Position *added = bounded_array_add(stack, limits, 1, sizeof position);
    if (added)
        *added = position;
}

/* Each position but a first has the box that moved last in front, with the player beside it. */
static bool is_marked(const Groups *groups, const Problem *problem, Position position)
{
    const uint16_t *boxes = position.boxes;
    const uint16_t *next = problem->floor.squares[boxes[0]].next;
    for (int side = 0; side < DIRECTIONS && position.player != ANYWHERE; side++)
        if (next[side] == position.player)
            return *sides_of(groups, boxes[0], boxes[1], boxes[2]) >> side & 1;
    return false;
}

static void analyse(Groups *groups, const Problem *reversed, SearchLimits *limits)
{
    Successors *successors = successors_new(reversed);
    successors->box_count = groups->size;
    BoundedArray stack = {0};
    const uint16_t *ends = reversed->starts;
    for (int a = 0; a < reversed->box_count; a++)
        for (int b = 0; b < a; b++)
            for (int c = 0; c < (groups->size == LARGEST_GROUP ? b : 1); c++)
                add(&stack, limits,
                    (Position){{ends[a], ends[b], groups->size == LARGEST_GROUP ? ends[c] : 0},
                               ANYWHERE});
    while (stack.count > 0 && limits_allows(limits, UINT64_MAX)) {
        const Position position = ((Position *)stack.items)[--stack.count];
        if (is_marked(groups, reversed, position))
            continue;
        limits_spend(limits, successors_list(successors, position.boxes, position.player));
        mark(groups, successors, position.boxes);
        for (int i = 0; i < successors->count; i++) {
            const Successor *successor = &successors->items[i];
            Position child = position;
            child.boxes[successor->box] = child.boxes[0];
            child.boxes[0] = successor->to;
            child.player = successor->player;
            if (!is_marked(groups, reversed, child))
                add(&stack, limits, child);
        }
    }
    bounded_array_free(&stack, limits);
    successors_free(successors);
}

Groups groups_new(const Successors *successors, int size, Effort most_effort, SearchLimits *limits)
{
    const Problem *problem = successors->problem;
    Groups groups = {.size = size, .live = 1};
    groups.numbers = g_new0(uint16_t, (size_t)problem->floor.count);
    for (int square = 0; square < problem->floor.count; square++)
        if (successors->to_target[square] != UNREACHED)
            groups.numbers[square] = (uint16_t)groups.live++;
    const Effort layouts = bytes_of(&groups) / (size == LARGEST_GROUP ? 6 : 2);
    if (problem->box_count > size && layouts * groups.live * EFFORT_PER_SQUARE <= most_effort &&
        bytes_of(&groups) < limits->memory_left / 4)
        groups.sides = limits_allocate(limits, bytes_of(&groups));
    if (groups.sides) {
        const Problem reversed = problem_reversed(problem);
        analyse(&groups, &reversed, limits);
    }
    if (!groups.sides || !limits_allows(limits, UINT64_MAX))
        groups_free(&groups, limits);
    return groups;
}

void groups_free(Groups *groups, SearchLimits *limits)
{
    limits_release(limits, groups->sides, bytes_of(groups));
    g_free(groups->numbers);
    *groups = (Groups){0};
}

static bool can_win(const Groups *groups, const Problem *problem, const uint16_t *boxes,
                    const Successor *successor)
{
    unsigned sides = 1U << side_of_player(problem, successor->push);
    const int thirds = groups->size == LARGEST_GROUP ? problem->box_count : 1;
    for (int c = 0; c < thirds && sides; c++) {
        const int third = thirds > 1 ? boxes[c] : OFF_FLOOR;
        if (third == successor->push.from)
            continue;
        const uint8_t *row = sides_of(groups, successor->to, OFF_FLOOR, third);
        for (int b = third ? c + 1 : 0; b < problem->box_count; b++)
            sides &= b == successor->box ? sides : row[groups->numbers[boxes[b]]];
    }
    return sides != 0;
}

void groups_prune(const Groups *groups, Successors *successors, const uint16_t *boxes)
{
    if (!groups->sides)
        return;
    int kept = 0;
    for (int i = 0; i < successors->count; i++) {
        successors->items[kept] = successors->items[i];
        kept += can_win(groups, successors->problem, boxes, &successors->items[i]);
    }
    successors->count = kept;
}
