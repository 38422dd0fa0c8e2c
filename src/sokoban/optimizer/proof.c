#include "sokoban/optimizer/proof.h"

#include "sokoban/optimizer/assignment.h"
#include "sokoban/optimizer/groups.h"
#include "sokoban/optimizer/symmetry.h"

#include <glib.h>
#include <string.h>

enum { FIRST_SLOTS = 256, EFFORT_PER_SUCCESSOR = 60 };

/* The position just after a push. */
typedef struct {
    Cost cost;
    uint32_t parent;
    Push push;        /* on the parent's position */
    uint8_t symmetry; /* that normalised the result */
    bool expanded;
    uint16_t position[];
} Node;

typedef struct {
    uint32_t hash;
    uint32_t node; /* 0 if empty: the root is never looked up, so a way may end where it began */
} Slot;

typedef struct {
    Problem problem;
    Successors *successors;
    Groups groups;
    Assignment assignment; /* to the targets */
    Assignment retreat;    /* and to the starts */
    size_t position_bytes;
    size_t node_bytes;
    BoundedArray nodes;
    BoundedArray open; /* a heap, by priority_of */
    Slot *slots;
    size_t slot_count;
    Cost dearest; /* of its nodes */
} Search;

/* A position to look up. A node's are all made first, so that their cache misses overlap. */
typedef struct {
    uint32_t hash;
    int symmetry;
    Cost cost;
    Cost priority;
    Push push;
    uint16_t position[1 + PROBLEM_MOST_BOXES];
} Probe;

struct Proof {
    StepCosts costs;
    SearchLimits *limits;
    SearchLimits memory; /* its own account, so that it cannot starve the other searches */
    Symmetries symmetries;
    Effort spent;
    Cost known;
    Cost bound;
    Search searches[2];
    Probe *probes;
};

static Node *node_at(const Search *search, size_t number)
{
    return (Node *)(void *)((char *)search->nodes.items + number * search->node_bytes);
}

static uint32_t hash_of(const uint16_t *position, int count)
{
    uint64_t hash = 0;
    for (int i = 0; i <= count; i++)
        hash = (hash + position[i]) * UINT64_C(0x9e3779b97f4a7c15);
    return (uint32_t)((hash ^ hash >> 29) * UINT64_C(0xbf58476d1ce4e5b9) >> 32);
}

static bool grow_table(Proof *proof, Search *search)
{
    const size_t count = search->slot_count ? 2 * search->slot_count : FIRST_SLOTS;
    Slot *slots = limits_allocate(&proof->memory, count * sizeof *slots);
    if (!slots)
        return false;
    for (const Slot *old = search->slots; old && old < search->slots + search->slot_count; old++) {
        size_t index = old->hash & (count - 1);
        while (old->node && slots[index].node)
            index = (index + 1) & (count - 1);
        if (old->node)
            slots[index] = *old;
    }
    limits_release(&proof->memory, search->slots, search->slot_count * sizeof *slots);
    search->slots = slots;
    search->slot_count = count;
    return true;
}

static Slot *slot_of(const Search *search, const uint16_t *position, uint32_t hash)
{
    for (size_t index = hash;; index++) {
        Slot *slot = &search->slots[index & (search->slot_count - 1)];
        if (!slot->node || (slot->hash == hash && memcmp(node_at(search, slot->node)->position,
                                                         position, search->position_bytes) == 0))
            return slot;
    }
}

/* Of equal priorities the newest comes first, since it is likely the nearest to the end. */
static void enqueue(Proof *proof, Search *search, uint32_t number, Cost priority)
{
    bounded_heap_push(&search->open, &proof->memory, (HeapEntry){priority, ~number});
}

static void aim(const Proof *proof, const Search *search, Probe *probe)
{
    probe->symmetry = symmetries_normalise(&proof->symmetries, probe->position);
    probe->hash = hash_of(probe->position, search->problem.box_count);
    __builtin_prefetch(&search->slots[probe->hash & (search->slot_count - 1)]);
}

static void offer(Proof *proof, Search *search, uint32_t parent, const Probe *child)
{
    if (search->nodes.count >= search->slot_count / 2 && !grow_table(proof, search))
        return;
    Slot *slot = slot_of(search, child->position, child->hash);
    if (!slot->node) {
        proof->memory.out_of_memory |= search->nodes.count == INT32_MAX;
        if (!bounded_array_add(&search->nodes, &proof->memory, 1, search->node_bytes))
            return;
        *slot = (Slot){child->hash, (uint32_t)search->nodes.count - 1};
    } else if (node_at(search, slot->node)->cost <= child->cost) {
        return;
    }
    Node *node = node_at(search, slot->node);
    *node = (Node){child->cost, parent, child->push, (uint8_t)child->symmetry, false};
    memcpy(node->position, child->position, search->position_bytes);
    search->dearest = MAX(search->dearest, child->cost);
    enqueue(proof, search, slot->node, child->priority);
}

/* Once the slots have come, the nodes that they name can be sent for. */
static void fetch_nodes(const Search *search, const Probe *probes, const Probe *end)
{
    for (const Probe *probe = probes; probe < end; probe++)
        __builtin_prefetch(
            node_at(search, search->slots[probe->hash & (search->slot_count - 1)].node));
}

/* The fewest pushes to each end, as far as the assignments can tell. */
typedef struct {
    int to_go;
    int behind;
} Estimate;

static Cost cost_of_pushes(const Proof *proof, int pushes)
{
    return (proof->costs.move + proof->costs.push) * (Cost)MAX(pushes, 0);
}

/* A*'s estimate, plus what the other end's bound overlooks of the way here. So the two searches'
 * lowest priorities add up to at most twice the cost of any way that they have yet to find. */
static Cost priority_of(const Proof *proof, Cost cost, Estimate estimate)
{
    return 2 * cost + cost_of_pushes(proof, estimate.to_go) -
           cost_of_pushes(proof, estimate.behind);
}

/* A child's own assignments are worked out only if its turn comes. */
static void offer_successors(Proof *proof, Search *search, uint32_t number, Estimate parent)
{
    const Node *node = node_at(search, number);
    Probe *end = proof->probes;
    for (int i = 0; i < search->successors->count; i++) {
        const Successor *successor = &search->successors->items[i];
        const int change = assignment_potential(&search->assignment, successor->to) -
                           assignment_potential(&search->assignment, successor->push.from);
        const Estimate estimate = {parent.to_go + change, parent.behind + 1};
        end->cost = node->cost + successor->walk * proof->costs.move + cost_of_pushes(proof, 1);
        if (end->cost + cost_of_pushes(proof, estimate.to_go) >= proof->known)
            continue;
        end->priority = priority_of(proof, end->cost, estimate);
        end->push = successor->push;
        memcpy(end->position, node->position, search->position_bytes);
        end->position[0] = successor->player;
        end->position[1 + successor->box] = successor->to;
        aim(proof, search, end++);
    }
    fetch_nodes(search, proof->probes, end);
    for (const Probe *child = proof->probes; child < end; child++)
        offer(proof, search, number, child);
}

/* Adds the pushes that lead to a node, the last first, as seen through the symmetry `view` of it.
 * Returns the symmetry through which the root is then seen. */
static int trace(const Proof *proof, const Search *search, uint32_t number, int view, GArray *way)
{
    for (; number > 0; number = node_at(search, number)->parent) {
        const Node *node = node_at(search, number);
        view = symmetries_compose(&proof->symmetries, node->symmetry, view);
        const Push push = symmetries_map(&proof->symmetries, view, node->push);
        g_array_append_val(way, push);
    }
    return view;
}

/* The backward node's position is the image of the forward node's under `symmetry`, but for a walk.
 */
static void write_way(const Proof *proof, uint32_t forward, uint32_t backward, int symmetry,
                      Text *steps)
{
    const Symmetries *symmetries = &proof->symmetries;
    const Problem *problem = &proof->searches[0].problem;
    g_autoptr(GArray) first = g_array_new(false, false, sizeof(Push));
    g_autoptr(GArray) way = g_array_new(false, false, sizeof(Push));
    const int view = trace(proof, &proof->searches[0], forward, symmetry, first);
    for (guint i = first->len; i-- > 0;)
        g_array_append_val(way, g_array_index(first, Push, i));
    trace(proof, &proof->searches[1], backward, IDENTITY, way);
    Push *pushes = (Push *)(void *)way->data;
    for (guint i = 0; i < way->len; i++) {
        if (i >= first->len)
            problem_reverse_way(problem, &pushes[i], 1);
        pushes[i] = symmetries_map(symmetries, symmetries_inverse(symmetries, view), pushes[i]);
    }
    text_cut(steps, 0);
    problem_write_way(problem, pushes, way->len, steps);
}

/* Where this search would begin a push, the other may have ended the pull that undoes it. */
static void meet(Proof *proof, const Search *search, uint32_t number, Text *steps)
{
    const bool pulls = search->problem.pulls;
    const Search *other = &proof->searches[!pulls];
    const Node *node = node_at(search, number);
    Probe *end = proof->probes;
    for (int i = 0; i < search->successors->count; i++) {
        const Successor *successor = &search->successors->items[i];
        const uint16_t *next = search->problem.floor.squares[successor->push.from].next;
        end->cost = node->cost + successor->walk * proof->costs.move;
        if (end->cost + other->dearest < proof->bound)
            continue;
        memcpy(end->position, node->position, search->position_bytes);
        end->position[0] = pulls ? successor->to : next[opposite(successor->push.direction)];
        aim(proof, other, end++);
    }
    for (const Probe *probe = proof->probes; probe < end; probe++) {
        const uint32_t met = slot_of(other, probe->position, probe->hash)->node;
        if (!met || probe->cost + node_at(other, met)->cost >= proof->known)
            continue;
        proof->known = probe->cost + node_at(other, met)->cost;
        if (pulls)
            write_way(proof, met, number, symmetries_inverse(&proof->symmetries, probe->symmetry),
                      steps);
        else
            write_way(proof, number, met, probe->symmetry, steps);
    }
}

/* Looks at the most promising position, and returns the effort. */
static int expand(Proof *proof, Search *search, Text *steps)
{
    const HeapEntry entry = bounded_heap_pop(&search->open);
    const uint32_t number = ~entry.item;
    Node *node = node_at(search, number);
    if (search->open.count > 0)
        __builtin_prefetch(node_at(search, ~((const HeapEntry *)search->open.items)->item));
    if (node->expanded)
        return EFFORT_PER_SUCCESSOR;
    const uint16_t *boxes = node->position + 1;
    const int count = search->problem.box_count;
    int effort = EFFORT_PER_SUCCESSOR + 6 * count * count;
    const int to_go = assignment_update(&search->assignment, boxes);
    if (node->cost + cost_of_pushes(proof, to_go) >= proof->known)
        return effort;
    const Estimate estimate = {to_go, assignment_update(&search->retreat, boxes)};
    const Cost priority = priority_of(proof, node->cost, estimate);
    if (priority > entry.key && number > 0) {
        enqueue(proof, search, number, priority);
        return effort;
    }
    node->expanded = true;
    proof->limits->positions++;
    effort += successors_list(search->successors, boxes, node->position[0]);
    groups_prune(&search->groups, search->successors, boxes);
    meet(proof, search, number, steps);
    offer_successors(proof, search, number, estimate);
    return effort + EFFORT_PER_SUCCESSOR * search->successors->count;
}

static void start_search(Proof *proof, Search *search, Problem problem)
{
    search->problem = problem;
    search->successors = successors_new(&search->problem);
    search->assignment = assignment_new(&problem);
    const Problem reversed = problem_reversed(&problem);
    search->retreat = assignment_new(&reversed);
    search->position_bytes = (size_t)(1 + problem.box_count) * sizeof(uint16_t);
    search->node_bytes = (offsetof(Node, position) + search->position_bytes + sizeof(Cost) - 1) /
                         sizeof(Cost) * sizeof(Cost);
    Node *root = bounded_array_add(&search->nodes, &proof->memory, 1, search->node_bytes);
    if (root && grow_table(proof, search)) {
        *root = (Node){0};
        root->position[0] = problem.first_player;
        memcpy(root->position + 1, problem.starts, (size_t)problem.box_count * sizeof(uint16_t));
        enqueue(proof, search, 0, 0);
    }
}

Proof *proof_new(const Problem *problem, int width, StepCosts costs, size_t memory,
                 SearchLimits *limits)
{
    const size_t tables =
        4 * (size_t)problem->floor.count * (size_t)(problem->box_count + 4) * sizeof(uint16_t);
    if (tables > memory)
        return NULL;
    Proof *proof = g_new0(Proof, 1);
    proof->costs = costs;
    proof->symmetries = symmetries_new(problem, width);
    proof->probes = g_new(Probe, (size_t)problem->box_count * DIRECTIONS);
    proof->limits = limits;
    proof->memory.memory_left = memory - tables;
    start_search(proof, &proof->searches[0], *problem);
    start_search(proof, &proof->searches[1], problem_reversed(problem));
    return proof;
}

void proof_free(Proof *proof)
{
    if (!proof)
        return;
    for (Search *search = proof->searches; search < proof->searches + 2; search++) {
        bounded_array_free(&search->nodes, &proof->memory);
        bounded_array_free(&search->open, &proof->memory);
        limits_release(&proof->memory, search->slots, search->slot_count * sizeof(Slot));
        successors_free(search->successors);
        assignment_free(&search->assignment);
        assignment_free(&search->retreat);
        groups_free(&search->groups, proof->limits);
    }
    symmetries_free(&proof->symmetries);
    g_free(proof->probes);
    g_free(proof);
}

static bool has_begun(const Search *search)
{
    return node_at(search, 0)->expanded || search->open.count == 0;
}

static Cost bound_of(const Proof *proof)
{
    Cost sum = 0;
    for (const Search *search = proof->searches; search < proof->searches + 2; search++) {
        if (!has_begun(&proof->searches[0]) || !has_begun(&proof->searches[1]))
            return 0;
        if (search->open.count == 0)
            return proof->known;
        sum += ((const HeapEntry *)search->open.items)->key;
    }
    return MIN((sum + 1) / 2, proof->known);
}

/* The smaller frontier is the cheaper one to push on. */
static Search *search_in_turn(Proof *proof)
{
    Search *forward = &proof->searches[0];
    Search *backward = &proof->searches[1];
    if (!has_begun(forward) || !has_begun(backward))
        return has_begun(forward) ? backward : forward;
    return forward->open.count <= backward->open.count ? forward : backward;
}

/* A deadlock table is made once the search has been granted about as much effort. */
static void consider_groups(Proof *proof)
{
    for (Search *search = proof->searches; search < proof->searches + 2; search++) {
        const int size = MAX(search->groups.size + 1, SMALLEST_GROUP);
        if (size > LARGEST_GROUP)
            continue;
        const Groups larger = groups_new(search->successors, size, proof->spent, proof->limits);
        if (larger.size > 0) {
            groups_free(&search->groups, proof->limits);
            search->groups = larger;
        }
    }
}

bool proof_run(Proof *proof, Cost known, Effort effort, Text *steps)
{
    SearchLimits *limits = proof->limits;
    proof->spent += effort;
    consider_groups(proof);
    const Effort until = limits->effort + effort;
    proof->known = known;
    while (!proof->memory.out_of_memory) {
        proof->bound = MAX(proof->bound, bound_of(proof));
        if (proof->bound >= proof->known || steps->length > 0 || !limits_allows(limits, until))
            return true;
        limits_spend(limits, expand(proof, search_in_turn(proof), steps));
    }
    return false;
}

Cost proof_bound(const Proof *proof)
{
    return proof->bound;
}
