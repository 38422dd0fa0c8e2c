#include "sokoban/optimizer/vicinity.h"

#include "sokoban/optimizer/frontier.h"
#include "sokoban/optimizer/nearness.h"
#include "sokoban/optimizer/walks.h"

#include <glib.h>
#include <stdlib.h>

/* The budget is asked about after walking over this many places. */
enum { PLACES_BETWEEN_POLLS = 100000 };

typedef struct {
    const Stretch *stretch;
    StepCosts costs;
    uint64_t cost_to_beat;
    int width;
    bool width_ran_out;
    int looked_at[NEIGHBOURHOODS];
    Frontier frontier;

    /* The position in hand. */
    uint32_t number;
    PushNode node;
    uint16_t boxes[STRETCH_MOST_BOXES];
    uint32_t pushes_to_end; /* at least */
    Walks walks;
    Nearness nearness;
} Search;

static bool has_room(Search *search, int neighbourhood)
{
    if (neighbourhood_has_no_strays(neighbourhood) ||
        search->looked_at[neighbourhood] < search->width)
        return true;
    search->width_ran_out = true;
    return false;
}

static bool is_blocked(const Search *search, uint16_t place)
{
    return search->walks.steps_to[place] == WALK_BLOCKED;
}

static bool must_be_left(const Search *search, uint16_t place)
{
    return place != NO_PLACE && search->stretch->places[place].pushes_to_end > 0;
}

/* Whether a box pushed to this place closes a 2x2 block that holds a box which has yet to move. */
static bool freezes(const Search *search, uint16_t to, int direction)
{
    const Place *places = search->stretch->places;
    const uint16_t ahead = places[to].next[direction];
    if (!is_blocked(search, ahead))
        return false;
    for (int turn = 1; turn < STRETCH_DIRECTIONS; turn += 2) {
        const int sideways = direction ^ turn;
        const uint16_t side = places[to].next[sideways];
        const uint16_t corner = ahead ? places[ahead].next[sideways] : places[side].next[direction];
        if (is_blocked(search, side) && is_blocked(search, corner) &&
            (must_be_left(search, to) || must_be_left(search, ahead) ||
             must_be_left(search, side) || must_be_left(search, corner)))
            return true;
    }
    return false;
}

static void try_push(Search *search, uint16_t from, int direction)
{
    const Stretch *stretch = search->stretch;
    const Place *places = stretch->places;
    const uint16_t walk = search->walks.steps_to[places[from].next[direction ^ 2]];
    const uint16_t to = places[from].next[direction];
    if (walk >= WALK_BLOCKED || is_blocked(search, to) || places[to].pushes_to_end == NO_WAY)
        return;

    const uint64_t push_cost = search->costs.move + search->costs.push;
    const uint64_t cost = search->node.cost + (uint64_t)walk * search->costs.move + push_cost;
    const uint64_t least_total =
        cost +
        push_cost * (search->pushes_to_end + places[to].pushes_to_end - places[from].pushes_to_end);
    if (least_total >= search->cost_to_beat || freezes(search, to, direction))
        return;
    const int neighbourhood =
        nearness_after_push(&search->nearness, &stretch->has_box[from], &stretch->has_box[to]);
    if (neighbourhood < 0 || !has_room(search, neighbourhood))
        return;

    const PushNode child = {.key = search->node.key ^ places[search->node.player].player_key ^
                                   places[from].player_key ^ places[from].box_key ^
                                   places[to].box_key,
                            .cost = (uint32_t)cost,
                            .parent = search->number,
                            .player = from,
                            .neighbourhood = (uint16_t)neighbourhood,
                            .direction = (uint8_t)direction};
    frontier_offer(&search->frontier, &child, (uint32_t)least_total);
}

static const uint16_t *layout_of(const Search *search, uint32_t number)
{
    return search->frontier.layouts + search->frontier.nodes[number].layout;
}

static void set_out_boxes(Search *search)
{
    const Stretch *stretch = search->stretch;
    const PushNode *node = &search->node;
    const uint16_t *before =
        search->number ? layout_of(search, node->parent) : stretch->first_boxes;
    search->pushes_to_end = 0;
    for (int box = 0; box < stretch->box_count; box++) {
        const bool pushed = before[box] == node->player;
        search->boxes[box] =
            pushed ? stretch->places[node->player].next[node->direction] : before[box];
        search->pushes_to_end += stretch->places[search->boxes[box]].pushes_to_end;
    }
}

static void expand(Search *search)
{
    const Stretch *stretch = search->stretch;
    search->looked_at[search->node.neighbourhood]++;
    set_out_boxes(search);
    if (!frontier_keep_layout(&search->frontier, search->number, search->boxes, stretch->box_count))
        return;
    walks_measure(&search->walks, search->boxes, search->node.player);
    nearness_measure(&search->nearness, stretch, search->boxes);
    for (int box = 0; box < stretch->box_count; box++)
        for (int direction = 0; direction < STRETCH_DIRECTIONS; direction++)
            try_push(search, search->boxes[box], direction);
}

static bool is_at_end(const Search *search)
{
    const Stretch *stretch = search->stretch;
    const uint16_t player = search->node.player;
    return search->number > 0 &&
           search->node.key == (stretch->last_layout ^ stretch->places[player].player_key) &&
           (stretch->ends_solution || player == stretch->last_player);
}

static void write_way(Search *search, Text *steps)
{
    const PushNode *nodes = search->frontier.nodes;
    size_t count = 0;
    for (uint32_t number = search->number; number > 0; number = nodes[number].parent)
        count++;
    uint32_t *backwards = g_new0(uint32_t, count);
    for (uint32_t number = search->number, i = 0; number > 0; number = nodes[number].parent)
        backwards[i++] = number;
    while (count > 0) {
        const PushNode *node = &nodes[backwards[--count]];
        const uint16_t behind = search->stretch->places[node->player].next[node->direction ^ 2];
        walks_measure(&search->walks, layout_of(search, node->parent), nodes[node->parent].player);
        walks_write(&search->walks, behind, node->direction, steps);
        text_add_char(steps, STRETCH_PUSHES[node->direction]);
    }
    free(backwards);
}

static VicinityEnd run(Search *search, Budget *budget, Text *steps)
{
    const int poll_interval = PLACES_BETWEEN_POLLS / search->stretch->place_count + 1;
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

VicinityEnd vicinity_search(const Stretch *stretch, StepCosts costs, int width, Budget *budget,
                            Text *steps)
{
    const uint64_t known_cost =
        (uint64_t)stretch->moves * costs.move + (uint64_t)stretch->pushes * costs.push;
    Search search = {.stretch = stretch,
                     .costs = costs,
                     .cost_to_beat = known_cost < UINT32_MAX ? known_cost : UINT32_MAX,
                     .width = width,
                     .frontier = {.spare_memory = budget->memory},
                     .walks = walks_new(stretch)};
    PushNode start = {.key = stretch->places[stretch->first_player].player_key,
                      .player = stretch->first_player};
    for (int box = 0; box < stretch->box_count; box++)
        start.key ^= stretch->places[stretch->first_boxes[box]].box_key;
    frontier_offer(&search.frontier, &start, 0);

    const VicinityEnd end = run(&search, budget, steps);
    walks_free(&search.walks);
    frontier_free(&search.frontier);
    return end;
}
