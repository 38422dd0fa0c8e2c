#include "sokoban/solver/quick.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "sokoban/solver/corral.h"
#include "sokoban/solver/pairing.h"

#include <stdlib.h>

enum { MOST_COST = 1 << 17, PROOF_LIMIT = 4 };

typedef struct {
    NodeId parent;
    Square box;
    uint8_t side;
} Waiting;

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
    Quick *quick = memory_new(1, sizeof *quick);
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

static void enqueue(Quick *quick, size_t cost, Waiting move)
{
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

static void enqueue_moves(Quick *quick, NodeId node, const Movable *movable, int box)
{
    for (int side = 0; side < SIDES; side++) {
        if (set_has(movable->from_side[side], box)) {
            const int to = box + quick->search.course->travel[side];
            const int cost = int_min(pairing_after_step(quick->pairing, box, to), MOST_COST);
            enqueue(quick, (size_t)cost, (Waiting){node, (Square)box, (uint8_t)side});
            meter_spend(quick->meter, 20);
        }
    }
}

/* The box that has just moved is queued last, so that it is the first to move on. */
static void expand(Quick *quick, const Position *position)
{
    const Course *course = quick->search.course;
    const int last_moved = trail_link(&quick->search.trail, position->node)->to;
    Movable movable;
    course_find_movable(course, position->boxes, position->reach, &movable);
    corral_narrow(course, position->boxes, position->reach, movable.any);
    pairing_update(quick->pairing, position->boxes);
    FOR_EACH_SQUARE (box, movable.any, course->maze->words)
        if (box != last_moved)
            enqueue_moves(quick, position->node, &movable, box);
    if (set_has(movable.any, last_moved))
        enqueue_moves(quick, position->node, &movable, last_moved);
    meter_spend(quick->meter, 60 * course->maze->words);
}

bool quick_run(Quick *quick, Effort until)
{
    Search *search = &quick->search;
    Position position;
    while (meter_allows(quick->meter, until) && !search->workshop->solved) {
        if (quick->roots_done < quick->roots) {
            search_recall(search, quick->roots_done++, &position);
            expand(quick, &position);
        } else if (quick->waiting > 0) {
            const Waiting move = dequeue(quick);
            const Haul haul = course_single_move(search->course, move.box, move.side);
            if (search_play(search, move.parent, haul, &position))
                expand(quick, &position);
        } else {
            return false;
        }
    }
    return true;
}
