#include "sokoban/solver/quick.h"

#include "sokoban/solver/corral.h"
#include "sokoban/solver/pairing.h"

#include <glib.h>
#include <limits.h>
#include <stdlib.h>

enum { MOST_COST = 1 << 17, PROOF_LIMIT = 4 };

typedef struct {
    NodeId parent;
    Square box;
    uint8_t side;
} Waiting;

/* Queueing all the moves of hundreds of boxes would fill the memory before an easy level is done.
 * A few good ones are queued instead, and an entry with this side stands for all the rest. */
enum { MANY_BOXES = 100, FEW_MOVES = 8, THE_REST = SIDES };

struct Quick {
    Search search;
    Meter *meter;
    Pairing *pairing;
    NodeId roots;
    NodeId roots_done;
    Pile buckets; /* by estimated cost: a pile of moves, played newest first */
    size_t lowest;
    size_t waiting;
};

Quick *quick_new(Workshop *workshop, int direction)
{
    Quick *quick = g_new0(Quick, 1);
    search_init(&quick->search, workshop, direction, false);
    quick->search.proof_limit = PROOF_LIMIT;
    quick->meter = &workshop->meter;
    quick->pairing = pairing_new(quick->search.course, quick->search.course->targets, quick->meter);
    quick->roots = (NodeId)quick->search.trail.links.count;
    return quick;
}

void quick_free(Quick *quick)
{
    if (!quick)
        return;
    Pile *buckets = quick->buckets.items;
    for (size_t cost = 0; cost < quick->buckets.count; cost++)
        pile_free(&buckets[cost], quick->meter);
    pile_free(&quick->buckets, quick->meter);
    pairing_free(quick->pairing);
    search_free(&quick->search);
    free(quick);
}

size_t quick_bytes(const Quick *quick)
{
    return trail_bytes(&quick->search.trail) + quick->waiting * sizeof(Waiting);
}

static void enqueue(Quick *quick, int estimate, Waiting move)
{
    const size_t cost = (size_t)MIN(estimate, MOST_COST);
    while (quick->buckets.count <= cost) {
        Pile *bucket = pile_add(&quick->buckets, quick->meter, 1, sizeof *bucket);
        if (!bucket)
            return;
        *bucket = (Pile){0};
    }
    Waiting *added = pile_add((Pile *)quick->buckets.items + cost, quick->meter, 1, sizeof move);
    if (!added)
        return;
    *added = move;
    quick->waiting++;
    quick->lowest = cost < quick->lowest ? cost : quick->lowest;
}

static Waiting dequeue(Quick *quick)
{
    Pile *buckets = quick->buckets.items;
    while (buckets[quick->lowest].count == 0)
        quick->lowest++;
    quick->waiting--;
    return ((const Waiting *)buckets[quick->lowest].items)[--buckets[quick->lowest].count];
}

/* Queues those moves of the box that cost less than `limit`. */
static void enqueue_moves(Quick *quick, NodeId node, const Movable *movable, int box, int limit)
{
    for (int side = 0; side < SIDES && set_has(movable->any, box); side++) {
        if (set_has(movable->from_side[side], box)) {
            const int to = box + quick->search.course->travel[side];
            const int cost = pairing_after_step(quick->pairing, box, to);
            if (cost < limit)
                enqueue(quick, cost, (Waiting){node, (Square)box, (uint8_t)side});
            meter_spend(quick->meter, 20);
        }
    }
}

/* The box that has just moved is queued last, so that it is the first to move on. */
static void expand(Quick *quick, const Position *position, bool wholly)
{
    const Course *course = quick->search.course;
    const int words = course->maze->words;
    const int last_moved = trail_link(&quick->search.trail, position->node)->to;
    Movable movable;
    course_find_movable(course, position->boxes, position->reach, &movable);
    corral_narrow(course, position->boxes, position->reach, movable.any);
    const int cost = pairing_update(quick->pairing, position->boxes);
    const bool sparing = !wholly && set_count(movable.any, words) > MANY_BOXES;
    const int limit = sparing ? cost : INT_MAX;
    const size_t enough = sparing ? quick->waiting + FEW_MOVES : SIZE_MAX;
    FOR_EACH_SQUARE (box, movable.any, words)
        if (box != last_moved && quick->waiting < enough)
            enqueue_moves(quick, position->node, &movable, box, limit);
    enqueue_moves(quick, position->node, &movable, last_moved, limit);
    if (sparing)
        enqueue(quick, cost, (Waiting){position->node, 0, THE_REST});
    meter_spend(quick->meter, 60 * words + 5 * course->maze->box_count);
}

static void play(Quick *quick, Waiting move)
{
    Search *search = &quick->search;
    Position position;
    if (move.side == THE_REST) {
        search_recall(search, move.parent, &position);
        expand(quick, &position, true);
    } else if (search_play(search, move.parent,
                           course_single_move(search->course, move.box, move.side), &position)) {
        expand(quick, &position, false);
    }
}

bool quick_run(Quick *quick, Effort until)
{
    while (meter_allows(quick->meter, until) && !quick->search.workshop->solved) {
        if (quick->roots_done < quick->roots) {
            Position root;
            search_recall(&quick->search, quick->roots_done++, &root);
            expand(quick, &root, false);
        } else if (quick->waiting > 0) {
            play(quick, dequeue(quick));
        } else {
            return false;
        }
    }
    return true;
}
