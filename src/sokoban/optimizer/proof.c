#include "sokoban/optimizer/proof.h"

#include "sokoban/optimizer/assignment.h"
#include "sokoban/optimizer/successors.h"

#include <glib.h>
#include <string.h>

enum { FIRST_SLOTS = 256, TURN = 100000, EFFORT_PER_SUCCESSOR = 60, LEADER_SHARE = 4 };

/* The position just after a push. */
typedef struct {
    Cost cost;
    uint32_t parent;
    Push push;
    bool expanded;
    uint16_t position[]; /* the player, then the boxes in ascending order */
} Node;

typedef struct {
    uint32_t hash;
    uint32_t node; /* 0 if empty: the root is never looked up, so a way may end where it began */
} Slot;

typedef struct {
    Problem problem;
    Successors *successors;
    Assignment assignment;
    size_t position_bytes;
    size_t node_bytes;
    BoundedArray nodes;
    BoundedArray open;
    Slot *slots;
    size_t slot_count;
    Effort spent;
    bool abandoned;
} Search;

struct Proof {
    StepCosts costs;
    SearchLimits *limits;
    SearchLimits memory; /* its own account, so that it cannot starve the other searches */
    Cost known;
    Cost bound;
    Search searches[2];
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

/* Of equal estimates the newest comes first, since it is likely the nearest to the end. */
static void enqueue(Proof *proof, Search *search, uint32_t number, Cost estimate)
{
    bounded_heap_push(&search->open, &proof->memory, (HeapEntry){estimate, ~number});
}

static void offer(Proof *proof, Search *search, const Node *child, const uint16_t *position,
                  Cost estimate)
{
    if (search->nodes.count >= search->slot_count / 2 && !grow_table(proof, search))
        return;
    const uint32_t hash = hash_of(position, search->problem.box_count);
    Slot *slot = slot_of(search, position, hash);
    if (!slot->node) {
        proof->memory.out_of_memory |= search->nodes.count == INT32_MAX;
        if (!bounded_array_add(&search->nodes, &proof->memory, 1, search->node_bytes))
            return;
        *slot = (Slot){hash, (uint32_t)search->nodes.count - 1};
    } else if (node_at(search, slot->node)->cost <= child->cost) {
        return;
    }
    Node *node = node_at(search, slot->node);
    *node = *child;
    memcpy(node->position, position, search->position_bytes);
    enqueue(proof, search, slot->node, estimate);
}

static void move_in_order(uint16_t *boxes, int count, int box, uint16_t to)
{
    for (; box > 0 && boxes[box - 1] > to; box--)
        boxes[box] = boxes[box - 1];
    for (; box < count - 1 && boxes[box + 1] < to; box++)
        boxes[box] = boxes[box + 1];
    boxes[box] = to;
}

/* A child's own assignment is worked out only if its turn comes. */
static void offer_successors(Proof *proof, Search *search, uint32_t number, int pushes_to_go)
{
    const Cost push_cost = proof->costs.move + proof->costs.push;
    const Cost cost = node_at(search, number)->cost;
    for (int i = 0; i < search->successors->count; i++) {
        const Successor *successor = &search->successors->items[i];
        const int change = assignment_potential(&search->assignment, successor->to) -
                           assignment_potential(&search->assignment, successor->push.from);
        const Node child = {.cost = cost + successor->walk * proof->costs.move + push_cost,
                            .parent = number,
                            .push = successor->push};
        const Cost estimate = child.cost + push_cost * (Cost)MAX(pushes_to_go + change, 0);
        if (estimate >= proof->known)
            continue;
        uint16_t position[1 + PROBLEM_MOST_BOXES];
        memcpy(position, node_at(search, number)->position, search->position_bytes);
        position[0] = successor->player;
        move_in_order(position + 1, search->problem.box_count, successor->box, successor->to);
        offer(proof, search, &child, position, estimate);
    }
}

static void write_way(const Search *search, uint32_t last, Text *steps)
{
    size_t count = 0;
    for (uint32_t number = last; number > 0; number = node_at(search, number)->parent)
        count++;
    Push *way = g_new(Push, count);
    size_t index = count;
    for (uint32_t number = last; number > 0; number = node_at(search, number)->parent)
        way[--index] = node_at(search, number)->push;
    problem_write_way(&search->problem, way, count, steps);
    g_free(way);
}

/* Looks at the most promising position, and returns the effort. */
static int expand(Proof *proof, Search *search, Text *steps)
{
    const HeapEntry entry = bounded_heap_pop(&search->open);
    const uint32_t number = ~entry.item;
    Node *node = node_at(search, number);
    if (node->expanded)
        return EFFORT_PER_SUCCESSOR;
    const uint16_t *boxes = node->position + 1;
    const int count = search->problem.box_count;
    int effort = EFFORT_PER_SUCCESSOR + 3 * count * count;
    const int pushes_to_go = assignment_update(&search->assignment, boxes);
    const Cost estimate = node->cost + (proof->costs.move + proof->costs.push) * (Cost)pushes_to_go;
    if (estimate > entry.key) {
        if (estimate < proof->known)
            enqueue(proof, search, number, estimate);
        return effort;
    }
    node->expanded = true;
    proof->limits->positions++;
    effort += successors_list(search->successors, boxes, node->position[0]);
    const int walk = number > 0 ? successors_last_walk(search->successors, boxes) : -1;
    if (walk >= 0 && node->cost + (Cost)walk * proof->costs.move < proof->known) {
        proof->known = node->cost + (Cost)walk * proof->costs.move;
        write_way(search, number, steps);
    }
    offer_successors(proof, search, number, pushes_to_go);
    return effort + EFFORT_PER_SUCCESSOR * search->successors->count;
}

static void abandon(Proof *proof, Search *search)
{
    bounded_array_free(&search->nodes, &proof->memory);
    bounded_array_free(&search->open, &proof->memory);
    limits_release(&proof->memory, g_steal_pointer(&search->slots),
                   search->slot_count * sizeof(Slot));
    search->abandoned = true;
    proof->memory.out_of_memory = false;
}

static void start_search(Proof *proof, Search *search, Problem problem)
{
    search->problem = problem;
    search->successors = successors_new(&search->problem);
    search->assignment = assignment_new(&problem);
    search->position_bytes = (size_t)(1 + problem.box_count) * sizeof(uint16_t);
    search->node_bytes = (offsetof(Node, position) + search->position_bytes + sizeof(Cost) - 1) /
                         sizeof(Cost) * sizeof(Cost);
    Node *root = bounded_array_add(&search->nodes, &proof->memory, 1, search->node_bytes);
    if (root) {
        *root = (Node){0};
        root->position[0] = problem.first_player;
        for (int box = 0; box < problem.box_count; box++)
            move_in_order(root->position + 1, box + 1, box, problem.starts[box]);
        enqueue(proof, search, 0, 0);
    }
    if (proof->memory.out_of_memory)
        abandon(proof, search);
}

Proof *proof_new(const Problem *problem, StepCosts costs, size_t memory, SearchLimits *limits)
{
    const size_t tables =
        2 * (size_t)problem->floor.count * (size_t)(problem->box_count + 4) * sizeof(uint16_t);
    if (tables > memory)
        return NULL;
    Proof *proof = g_new0(Proof, 1);
    proof->costs = costs;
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
        abandon(proof, search);
        successors_free(search->successors);
        assignment_free(&search->assignment);
    }
    g_free(proof);
}

static Cost bound_of(const Proof *proof, const Search *search)
{
    const HeapEntry *open = search->open.items;
    return search->open.count > 0 ? MIN(open->key, proof->known) : proof->known;
}

/* Either search is a proof by itself, so the one that has come further gets most of the effort. */
static Search *search_in_turn(Proof *proof)
{
    Search *forward = &proof->searches[0];
    Search *backward = &proof->searches[1];
    if (forward->abandoned || backward->abandoned)
        return !forward->abandoned ? forward : !backward->abandoned ? backward : NULL;
    Search *leader = bound_of(proof, forward) >= bound_of(proof, backward) ? forward : backward;
    Search *other = leader == forward ? backward : forward;
    return leader->spent <= LEADER_SHARE * other->spent ? leader : other;
}

bool proof_run(Proof *proof, Cost known, Effort effort, Text *steps)
{
    SearchLimits *limits = proof->limits;
    const Effort until = limits->effort + effort;
    proof->known = known;
    while (proof->bound < known && steps->length == 0 && limits_allows(limits, until)) {
        Search *search = search_in_turn(proof);
        if (!search)
            return false;
        const Effort before = limits->effort;
        while (bound_of(proof, search) < proof->known && steps->length == 0 &&
               !proof->memory.out_of_memory && limits_allows(limits, before + TURN))
            limits_spend(limits, expand(proof, search, steps));
        search->spent += limits->effort - before;
        if (proof->memory.out_of_memory)
            abandon(proof, search);
        else
            proof->bound = MAX(proof->bound, bound_of(proof, search));
    }
    return true;
}

Cost proof_bound(const Proof *proof)
{
    return proof->bound;
}
