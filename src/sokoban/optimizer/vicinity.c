#include "sokoban/optimizer/vicinity.h"

#include "sokoban/optimizer/frontier.h"
#include "sokoban/optimizer/neighbourhood.h"
#include "sokoban/rules/walks.h"

#include <glib.h>

/* The budget is asked about after walking over this many squares. */
enum { SQUARES_BETWEEN_POLLS = 100000 };

typedef struct {
    const Segment *segment;
    StepCosts costs;
    uint64_t cost_to_beat;
    int width;
    bool width_ran_out;
    int looked_at[NEIGHBOURHOODS];
    Frontier frontier;

    /* The position in hand. */
    uint32_t number;
    PushNode node;
    uint16_t boxes[SEGMENT_MOST_BOXES];
    uint32_t pushes_to_end; /* at least */
    Walks walks;
    LayoutDistances distances;
} VicinitySearch;

static bool has_room(VicinitySearch *search, int neighbourhood)
{
    if (neighbourhood_is_on_segment(neighbourhood) ||
        search->looked_at[neighbourhood] < search->width)
        return true;
    search->width_ran_out = true;
    return false;
}

static bool is_blocked(const VicinitySearch *search, uint16_t square)
{
    return search->walks.distances[square] == BLOCKED;
}

static bool must_be_left(const VicinitySearch *search, uint16_t square)
{
    return square != OFF_FLOOR && search->segment->pushes_to_end[square] > 0;
}

/* Whether a box pushed to this square closes a 2x2 block that holds a box which has yet to move.
 * Kept apart from rules/deadlock: one call of that takes as long as 3 positions on XSokoban 1. */
static bool freezes(const VicinitySearch *search, uint16_t to, int direction)
{
    const Neighbours *squares = search->segment->floor.squares;
    const uint16_t ahead = squares[to].next[direction];
    if (!is_blocked(search, ahead))
        return false;
    for (int turn = 1; turn < DIRECTIONS; turn += 2) {
        const int sideways = direction ^ turn;
        const uint16_t side = squares[to].next[sideways];
        const uint16_t corner =
            ahead ? squares[ahead].next[sideways] : squares[side].next[direction];
        if (is_blocked(search, side) && is_blocked(search, corner) &&
            (must_be_left(search, to) || must_be_left(search, ahead) ||
             must_be_left(search, side) || must_be_left(search, corner)))
            return true;
    }
    return false;
}

static void try_push(VicinitySearch *search, uint16_t from, int direction)
{
    const Segment *segment = search->segment;
    const uint16_t *next = segment->floor.squares[from].next;
    const uint16_t *pushes_to_end = segment->pushes_to_end;
    const ZobristKeys *keys = segment->keys;
    const uint16_t walk = search->walks.distances[next[opposite(direction)]];
    const uint16_t to = next[direction];
    if (walk >= BLOCKED || is_blocked(search, to) || pushes_to_end[to] == UNREACHED)
        return;

    const uint64_t push_cost = search->costs.move + search->costs.push;
    const uint64_t cost = search->node.cost + (uint64_t)walk * search->costs.move + push_cost;
    const uint64_t least_total =
        cost + push_cost * (search->pushes_to_end + pushes_to_end[to] - pushes_to_end[from]);
    if (least_total >= search->cost_to_beat || freezes(search, to, direction))
        return;
    const int neighbourhood = neighbourhood_after_push(&search->distances, &segment->has_box[from],
                                                       &segment->has_box[to]);
    if (neighbourhood < 0 || !has_room(search, neighbourhood))
        return;

    const PushNode child = {.key = search->node.key ^ keys[search->node.player].player ^
                                   keys[from].player ^ keys[from].box ^ keys[to].box,
                            .cost = (uint32_t)cost,
                            .parent = search->number,
                            .player = from,
                            .neighbourhood = (uint16_t)neighbourhood,
                            .direction = (uint8_t)direction};
    frontier_offer(&search->frontier, &child, (uint32_t)least_total);
}

static const uint16_t *layout_of(const VicinitySearch *search, uint32_t number)
{
    return search->frontier.layouts + search->frontier.nodes[number].layout;
}

static void set_out_boxes(VicinitySearch *search)
{
    const Segment *segment = search->segment;
    const PushNode *node = &search->node;
    const uint16_t *before =
        search->number ? layout_of(search, node->parent) : segment->first_boxes;
    search->pushes_to_end = 0;
    for (int box = 0; box < segment->box_count; box++) {
        const bool pushed = before[box] == node->player;
        search->boxes[box] =
            pushed ? segment->floor.squares[node->player].next[node->direction] : before[box];
        search->pushes_to_end += segment->pushes_to_end[search->boxes[box]];
    }
}

static void expand(VicinitySearch *search)
{
    const Segment *segment = search->segment;
    search->looked_at[search->node.neighbourhood]++;
    set_out_boxes(search);
    if (!frontier_keep_layout(&search->frontier, search->number, search->boxes, segment->box_count))
        return;
    walks_set_boxes(&search->walks, search->boxes, segment->box_count);
    walks_measure(&search->walks, search->node.player, OFF_FLOOR);
    layout_distances_measure(&search->distances, segment, search->boxes);
    for (int box = 0; box < segment->box_count; box++)
        for (int direction = 0; direction < DIRECTIONS; direction++)
            try_push(search, search->boxes[box], direction);
}

static bool is_at_end(const VicinitySearch *search)
{
    const Segment *segment = search->segment;
    const uint16_t player = search->node.player;
    return search->number > 0 &&
           search->node.key == (segment->last_layout ^ segment->keys[player].player) &&
           (segment->ends_solution || player == segment->last_player);
}

static void write_way(VicinitySearch *search, Text *steps)
{
    const Segment *segment = search->segment;
    const PushNode *nodes = search->frontier.nodes;
    g_autoptr(GArray) backwards = g_array_new(false, false, sizeof(PushNode));
    for (uint32_t number = search->number; number > 0; number = nodes[number].parent)
        g_array_append_val(backwards, nodes[number]);
    for (guint i = backwards->len; i-- > 0;) {
        const PushNode *node = &g_array_index(backwards, PushNode, i);
        const uint16_t behind =
            segment->floor.squares[node->player].next[opposite(node->direction)];
        walks_set_boxes(&search->walks, layout_of(search, node->parent), segment->box_count);
        walks_measure(&search->walks, nodes[node->parent].player, behind);
        walks_write(&search->walks, behind, node->direction, steps);
        text_add_char(steps, PUSH_STEPS[node->direction]);
    }
}

static VicinityEnd run(VicinitySearch *search, Budget *budget, Text *steps)
{
    const int poll_interval = SQUARES_BETWEEN_POLLS / search->segment->floor.count + 1;
    int unreported = 0;
    while (!search->frontier.out_of_memory && frontier_take(&search->frontier, &search->number)) {
        search->node = search->frontier.nodes[search->number];
        if (is_at_end(search)) {
            write_way(search, steps);
            break;
        }
        if (has_room(search, search->node.neighbourhood))
            expand(search);
        if (++unreported == poll_interval) {
            atomic_fetch_add(&budget->positions, (unsigned long long)unreported);
            unreported = 0;
            if (budget_spent(budget))
                return VICINITY_OUT_OF_TIME;
        }
    }
    if (search->frontier.out_of_memory)
        return VICINITY_OUT_OF_MEMORY;
    return search->width_ran_out ? VICINITY_SEARCHED : VICINITY_EXHAUSTED;
}

VicinityEnd vicinity_search(const Segment *segment, StepCosts costs, int width, Budget *budget,
                            Text *steps)
{
    const uint64_t known_cost =
        (uint64_t)segment->moves * costs.move + (uint64_t)segment->pushes * costs.push;
    VicinitySearch search = {.segment = segment,
                             .costs = costs,
                             .cost_to_beat = known_cost < UINT32_MAX ? known_cost : UINT32_MAX,
                             .width = width,
                             .frontier = {.spare_memory = budget->memory},
                             .walks = walks_new(segment->floor)};
    PushNode start = {.key = segment->keys[segment->first_player].player,
                      .player = segment->first_player};
    for (int box = 0; box < segment->box_count; box++)
        start.key ^= segment->keys[segment->first_boxes[box]].box;
    frontier_offer(&search.frontier, &start, 0);

    const VicinityEnd end = run(&search, budget, steps);
    walks_free(&search.walks);
    frontier_free(&search.frontier);
    return end;
}
