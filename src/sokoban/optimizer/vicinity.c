#include "sokoban/optimizer/vicinity.h"

#include "sokoban/optimizer/assignment.h"
#include "sokoban/optimizer/groups.h"
#include "sokoban/optimizer/moments.h"

#include <glib.h>
#include <string.h>

enum {
    RANK_SCALE = 16,
    EFFORT_PER_SUCCESSOR = 30,
    ON_WAY_WIDTH = 16,
    GROUPS_EFFORT_PER_POSITION = 200,
    LAYERS_REMEMBERED = 256
};

typedef struct {
    uint64_t box_key;
    uint64_t player_key;
    int potential;  /* sums to a lower bound on pushes */
    int64_t weight; /* sums to a guess at the cost */
    uint8_t route;  /* a bit for each direction that the known way takes from here */
} Square;

typedef struct {
    uint32_t parent;
    Push push;
} Link;

typedef struct {
    uint64_t layout_key;
    Cost cost;
    int64_t weight;
    int pushes_to_go;
    uint32_t parent; /* in the layer before */
    Successor successor;
    uint16_t moment;
} Node;

/* A cache: forgetting a position only costs time. */
typedef struct {
    uint64_t key;
    Cost cost;
} Visit;

typedef struct {
    BoundedArray nodes;
    BoundedArray boxes;
    uint32_t first_link;
} Layer;

typedef struct {
    const Segment *segment;
    const Beam *beam;
    SearchLimits *limits;
    Square *squares;
    int64_t outlook[SEGMENT_MOST_PUSHES + 1]; /* by moment: what the weights do not foresee */
    int64_t off_route;
    uint16_t *crowds; /* by square: the positions taken into a class with a box displaced there */
    Successors *successors;
    Groups groups;
    Moments moments;
    Visit *visits;
    size_t visit_count;

    BoundedArray links;
    Layer layer;
    Layer spare;
    BoundedArray candidates;
    BoundedArray classes[BEAM_MOST_CLASSES + 1]; /* heaps of candidates */
    Cost cost_to_beat;
    uint32_t last_link; /* of the best way so far, or 0 */
} Vicinity;

static Cost cost_from(const Vicinity *search, size_t moment)
{
    const Segment *segment = search->segment;
    return (segment->moves - segment->moves_before[moment]) * search->beam->costs.move +
           (segment->pushes - moment) * search->beam->costs.push;
}

/* Fills in the tables that rank positions, and returns the first. */
static Node survey(Vicinity *search)
{
    const Segment *segment = search->segment;
    const Problem *problem = &segment->problem;
    const Beam *beam = search->beam;
    const int64_t mean = (int64_t)(cost_from(search, 0) * RANK_SCALE / segment->pushes);
    Random random = random_from_seed(beam->seed);
    Assignment assignment = assignment_new(problem);
    assignment_update(&assignment, problem->starts);
    for (int number = 0; number < problem->floor.count; number++) {
        const int potential = assignment_potential(&assignment, number);
        const int percent = beam->greed * potential + random_below(&random, beam->noise + 1);
        search->squares[number] = (Square){.box_key = random_next(&random),
                                           .player_key = random_next(&random),
                                           .potential = potential,
                                           .weight = mean * percent / 100};
    }
    assignment_free(&assignment);
    search->off_route = mean * beam->off_route / 100;

    Node root = {.successor.player = problem->first_player};
    for (int box = 0; box < problem->box_count; box++) {
        const Square *start = &search->squares[problem->starts[box]];
        const Square *target = &search->squares[problem->targets[box]];
        root.pushes_to_go += start->potential - target->potential;
        root.weight += start->weight - target->weight;
    }
    int64_t weight = root.weight;
    for (size_t moment = 0; moment < segment->pushes; moment++) {
        const Push push = segment->way[moment];
        const int to = problem->floor.squares[push.from].next[push.direction];
        search->outlook[moment] =
            ((int64_t)cost_from(search, moment) * RANK_SCALE - weight) * beam->trust / 100;
        weight += search->squares[to].weight - search->squares[push.from].weight;
        search->squares[push.from].route |= (uint8_t)(1 << push.direction);
    }
    limits_spend(search->limits, 10 * problem->box_count * problem->floor.count);
    return root;
}

static void consider(Vicinity *search, const Node *node, uint32_t number, const Successor *move)
{
    const Beam *beam = search->beam;
    const Square *from = &search->squares[move->push.from];
    const Square *to = &search->squares[move->to];
    const Cost push_cost = beam->costs.move + beam->costs.push;
    const bool on_route = from->route >> move->push.direction & 1;
    Node child = {.layout_key = node->layout_key ^ from->box_key ^ to->box_key,
                  .cost = node->cost + move->walk * beam->costs.move + push_cost,
                  .weight = node->weight + to->weight - from->weight,
                  .pushes_to_go = node->pushes_to_go + to->potential - from->potential,
                  .parent = number,
                  .successor = *move};
    if (child.cost + push_cost * (Cost)MAX(child.pushes_to_go, 0) >= search->cost_to_beat)
        return;
    const Likeness likeness = moments_after_push(&search->moments, move->push.from, move->to);
    if (likeness.displaced > 0 && beam->width == 0)
        return;
    child.moment = (uint16_t)likeness.moment;
    const int64_t rank = (int64_t)child.cost * RANK_SCALE + child.weight +
                         search->outlook[child.moment] + (on_route ? 0 : search->off_route);
    Node *candidate = bounded_array_add(&search->candidates, search->limits, 1, sizeof child);
    if (!candidate)
        return;
    *candidate = child;
    bounded_heap_push(
        &search->classes[MIN(likeness.displaced, beam->classes)], search->limits,
        (HeapEntry){(uint64_t)rank + INT64_MAX, (uint32_t)search->candidates.count - 1});
}

static void expand(Vicinity *search, uint32_t number)
{
    const Node *node = (const Node *)search->layer.nodes.items + number;
    const uint16_t *boxes = (const uint16_t *)search->layer.boxes.items +
                            (size_t)number * (size_t)search->segment->problem.box_count;
    const Successors *successors = search->successors;
    const int effort = successors_list(search->successors, boxes, node->successor.player);
    const int walk = node->cost > 0 ? successors_last_walk(successors, boxes) : -1;
    if (walk >= 0 && node->cost + (Cost)walk * search->beam->costs.move < search->cost_to_beat) {
        search->cost_to_beat = node->cost + (Cost)walk * search->beam->costs.move;
        search->last_link = search->layer.first_link + number;
    }
    groups_prune(&search->groups, search->successors, boxes);
    moments_compare(&search->moments, boxes, node->moment);
    for (int i = 0; i < successors->count; i++)
        consider(search, node, number, &successors->items[i]);
    search->limits->positions++;
    limits_spend(search->limits, effort + EFFORT_PER_SUCCESSOR * successors->count);
}

/* Returns the node's copy of `boxes`, or NULL for want of memory. */
static uint16_t *add_node(Vicinity *search, Layer *layer, const Node *node, const uint16_t *boxes)
{
    const size_t bytes = (size_t)search->segment->problem.box_count * sizeof *boxes;
    Link *link = bounded_array_add(&search->links, search->limits, 1, sizeof *link);
    Node *added = bounded_array_add(&layer->nodes, search->limits, 1, sizeof *added);
    uint16_t *copy = bounded_array_add(&layer->boxes, search->limits, 1, bytes);
    if (!link || !added || !copy)
        return NULL;
    *link = (Link){search->layer.first_link + node->parent, node->successor.push};
    *added = *node;
    return memcpy(copy, boxes, bytes);
}

/* One stray box that looks good but leads nowhere must not fill a class with its variations. */
static bool join_crowds(Vicinity *search, const Node *node, const uint16_t *boxes_before)
{
    uint16_t displaced[SEGMENT_MOST_BOXES];
    int count = 0;
    for (int box = 0; box < search->segment->problem.box_count; box++) {
        displaced[count] = box == node->successor.box ? node->successor.to : boxes_before[box];
        count += !moments_has_box(&search->moments, displaced[count], node->moment);
    }
    for (int i = 0; i < count; i++)
        if (search->crowds[displaced[i]] * 100 > search->beam->width * search->beam->crowd)
            return false;
    for (int i = 0; i < count; i++)
        search->crowds[displaced[i]]++;
    return true;
}

static void take_best(Vicinity *search, BoundedArray *heap, int width, Layer *next)
{
    const Problem *problem = &search->segment->problem;
    memset(search->crowds, 0, (size_t)problem->floor.count * sizeof *search->crowds);
    while (width > 0 && heap->count > 0) {
        const Node *node = (const Node *)search->candidates.items + bounded_heap_pop(heap).item;
        const uint16_t *boxes_before =
            (uint16_t *)search->layer.boxes.items + node->parent * (size_t)problem->box_count;
        const uint64_t key = node->layout_key ^ search->squares[node->successor.player].player_key;
        Visit *visit = &search->visits[key & (search->visit_count - 1)];
        limits_spend(search->limits, EFFORT_PER_SUCCESSOR);
        if ((visit->key == key && visit->cost <= node->cost) ||
            !join_crowds(search, node, boxes_before))
            continue;
        *visit = (Visit){key, node->cost};
        uint16_t *boxes = add_node(search, next, node, boxes_before);
        if (boxes)
            boxes[node->successor.box] = node->successor.to;
        width--;
    }
    heap->count = 0;
}

static void advance(Vicinity *search)
{
    Layer next = search->spare;
    next.nodes.count = next.boxes.count = 0;
    next.first_link = (uint32_t)search->links.count;
    for (int displaced = 0; displaced <= search->beam->classes; displaced++)
        take_best(search, &search->classes[displaced],
                  displaced == 0 ? ON_WAY_WIDTH : search->beam->width, &next);
    search->candidates.count = 0;
    search->spare = search->layer;
    search->layer = next;
}

static void write_way(const Vicinity *search, Text *steps)
{
    const Link *links = search->links.items;
    size_t count = 0;
    for (uint32_t link = search->last_link; link > 0; link = links[link].parent)
        count++;
    Push *way = g_new(Push, count);
    size_t index = count;
    for (uint32_t link = search->last_link; link > 0; link = links[link].parent)
        way[--index] = links[link].push;
    problem_write_way(&search->segment->problem, way, count, steps);
    g_free(way);
}

static void run(Vicinity *search)
{
    const Segment *segment = search->segment;
    const Node root = survey(search);
    add_node(search, &search->layer, &root, segment->problem.starts);
    const size_t most_layers = segment->pushes + segment->pushes / 4 + MOMENT_WINDOW / 4;
    for (size_t layer = 0; layer < most_layers && search->layer.nodes.count > 0; layer++) {
        for (uint32_t number = 0; number < search->layer.nodes.count; number++) {
            if (!limits_allows(search->limits, UINT64_MAX))
                return;
            expand(search, number);
        }
        advance(search);
    }
}

void vicinity_search(const Segment *segment, const Beam *beam, SearchLimits *limits, Text *steps)
{
    Vicinity search = {.segment = segment, .beam = beam, .limits = limits};
    const size_t breadth = (size_t)(beam->width * beam->classes + 2);
    const size_t positions = segment->pushes * breadth;
    search.visit_count = (size_t)1
                         << g_bit_storage(breadth * MIN(segment->pushes, LAYERS_REMEMBERED));
    search.visits = limits_allocate(limits, search.visit_count * sizeof(Visit));
    if (!search.visits)
        return;
    search.cost_to_beat = cost_from(&search, 0) + 1;
    search.squares = g_new0(Square, (size_t)segment->problem.floor.count);
    search.successors = successors_new(&segment->problem);
    search.crowds = g_new(uint16_t, (size_t)segment->problem.floor.count);
    search.moments = moments_new(segment);
    search.groups = groups_new(search.successors, SMALLEST_GROUP,
                               positions * GROUPS_EFFORT_PER_POSITION, limits);
    run(&search);
    if (search.last_link > 0)
        write_way(&search, steps);

    groups_free(&search.groups, limits);
    moments_free(&search.moments);
    successors_free(search.successors);
    g_free(search.squares);
    g_free(search.crowds);
    limits_release(limits, search.visits, search.visit_count * sizeof(Visit));
    BoundedArray *arrays[] = {&search.links,       &search.candidates,  &search.layer.nodes,
                              &search.layer.boxes, &search.spare.nodes, &search.spare.boxes};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        bounded_array_free(arrays[i], limits);
    for (size_t i = 0; i < G_N_ELEMENTS(search.classes); i++)
        bounded_array_free(&search.classes[i], limits);
}
