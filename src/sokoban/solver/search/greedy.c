#include "sokoban/solver/search/greedy.h"

#include "sokoban/solver/deadlock/corral.h"
#include "sokoban/solver/features/matching.h"

#include <glib.h>
#include <limits.h>

enum { MOST_COST = 1 << 17, PROOF_LIMIT = 4, PLAY_BITS = 15, COST_PER_DOUBLING = 4 };

typedef struct {
    NodeId parent;
    Square box;
    uint8_t side;
    bool put_off;
} QueuedMove;

/* Queueing all the moves of hundreds of boxes would fill the memory before an easy level is done.
 * A few good ones are queued instead, and an entry with this side stands for all the rest. */
enum { MANY_BOXES = 100, FEW_MOVES = 8, THE_REST = SIDES };

struct Greedy {
    SearchTree tree;
    SearchLimits *limits;
    Matching *matching;
    NodeId roots;
    NodeId roots_done;
    BoundedArray buckets; /* by estimated cost: a stack of moves, played newest first */
    size_t lowest;
    size_t queued;
    uint8_t plays[1 << PLAY_BITS]; /* by a hash of the move and its cost */
};

Greedy *greedy_new(ThreadContext *context, int direction, Arena *arena)
{
    Greedy *greedy = ARENA_NEW(arena, Greedy, 1);
    if (!greedy)
        return NULL;
    tree_init(&greedy->tree, context, direction, false);
    greedy->tree.proof_limit = PROOF_LIMIT;
    greedy->limits = &context->limits;
    greedy->matching = matching_new(greedy->tree.direction, greedy->tree.direction->targets, arena);
    greedy->roots = (NodeId)greedy->tree.table.links.count;
    return greedy;
}

void greedy_free(Greedy *greedy)
{
    if (!greedy)
        return;
    BoundedArray *buckets = greedy->buckets.items;
    for (size_t cost = 0; cost < greedy->buckets.count; cost++)
        bounded_array_free(&buckets[cost], greedy->limits);
    bounded_array_free(&greedy->buckets, greedy->limits);
    tree_free(&greedy->tree);
}

size_t greedy_bytes(const Greedy *greedy)
{
    return transposition_bytes(&greedy->tree.table) + greedy->queued * sizeof(QueuedMove);
}

static void enqueue(Greedy *greedy, int estimate, QueuedMove move)
{
    const size_t cost = (size_t)MIN(estimate, MOST_COST);
    while (greedy->buckets.count <= cost) {
        BoundedArray *bucket =
            bounded_array_add(&greedy->buckets, greedy->limits, 1, sizeof *bucket);
        if (!bucket)
            return;
        *bucket = (BoundedArray){0};
    }
    QueuedMove *added = bounded_array_add((BoundedArray *)greedy->buckets.items + cost,
                                          greedy->limits, 1, sizeof move);
    if (!added)
        return;
    *added = move;
    greedy->queued++;
    greedy->lowest = cost < greedy->lowest ? cost : greedy->lowest;
}

static QueuedMove dequeue(Greedy *greedy)
{
    BoundedArray *buckets = greedy->buckets.items;
    while (buckets[greedy->lowest].count == 0)
        greedy->lowest++;
    greedy->queued--;
    return ((const QueuedMove *)buckets[greedy->lowest].items)[--buckets[greedy->lowest].count];
}

/* Queues those moves of the box that cost less than `limit`. */
static void enqueue_moves(Greedy *greedy, NodeId node, const Movable *movable, int box, int limit)
{
    for (int side = 0; side < SIDES && set_has(movable->any, box); side++) {
        if (set_has(movable->from_side[side], box)) {
            const int to = box + greedy->tree.direction->travel[side];
            const int cost = matching_after_step(greedy->matching, box, to);
            if (cost < limit)
                enqueue(greedy, cost, (QueuedMove){node, (Square)box, (uint8_t)side, false});
            limits_spend(greedy->limits, 20);
        }
    }
}

/* The box that has just moved is queued last, so that it is the first to move on. */
static void expand(Greedy *greedy, const Position *position, bool wholly)
{
    const SearchDirection *direction = greedy->tree.direction;
    const int words = direction->board->words;
    const int last_moved = transposition_link(&greedy->tree.table, position->node)->to;
    Movable movable;
    search_direction_movable(direction, position->boxes, position->reach, &movable);
    corral_narrow(direction, position->boxes, position->reach, movable.any);
    const int cost = matching_update(greedy->matching, position->boxes);
    const bool sparing = !wholly && set_count(movable.any, words) > MANY_BOXES;
    const int limit = sparing ? cost : INT_MAX;
    const size_t enough = sparing ? greedy->queued + FEW_MOVES : SIZE_MAX;
    FOR_EACH_SQUARE (box, movable.any, words)
        if (box != last_moved && greedy->queued < enough)
            enqueue_moves(greedy, position->node, &movable, box, limit);
    enqueue_moves(greedy, position->node, &movable, last_moved, limit);
    if (sparing)
        enqueue(greedy, cost, (QueuedMove){position->node, 0, THE_REST, false});
    limits_spend(greedy->limits, 60 * words + 5 * direction->board->box_count);
}

/* A move that has been played before at this cost is put off, once, so that a plateau is not spent
 * on the same few moves in every order. */
static bool put_off(Greedy *greedy, QueuedMove move)
{
    const uint64_t name = (uint64_t)greedy->lowest << 24 | (uint64_t)move.box << 8 | move.side;
    uint8_t *plays = &greedy->plays[name * 0x9e3779b97f4a7c15 >> (64 - PLAY_BITS)];
    const unsigned before = *plays;
    if (move.put_off)
        return false;
    *plays = (uint8_t)MIN(before + 1, UINT8_MAX);
    move.put_off = true;
    limits_spend(greedy->limits, 15);
    if (before > 0)
        enqueue(greedy, (int)(greedy->lowest + COST_PER_DOUBLING * g_bit_storage(before)), move);
    return before > 0;
}

static void play(Greedy *greedy, QueuedMove move)
{
    SearchTree *tree = &greedy->tree;
    Position position;
    if (move.side == THE_REST) {
        tree_recall(tree, move.parent, &position);
        expand(greedy, &position, true);
    } else if (tree_play(tree, move.parent,
                         search_direction_move(tree->direction, move.box, move.side), &position)) {
        expand(greedy, &position, false);
    }
}

bool greedy_run(Greedy *greedy, Effort until)
{
    while (limits_allows(greedy->limits, until) && !greedy->tree.context->solved) {
        if (greedy->roots_done < greedy->roots) {
            Position root;
            tree_recall(&greedy->tree, greedy->roots_done++, &root);
            expand(greedy, &root, false);
        } else if (greedy->queued > 0) {
            const QueuedMove move = dequeue(greedy);
            if (!put_off(greedy, move))
                play(greedy, move);
        } else {
            return false;
        }
    }
    return true;
}
