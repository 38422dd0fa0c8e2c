#include "sokoban/solver/pairing.h"

#include "base/numbers.h"
#include "sokoban/solver/yard.h"

#include <glib.h>
#include <limits.h>
#include <stdlib.h>

/* Rows of the table are padded to whole groups, which compilers turn into vector instructions. */
enum { GROUP = 8, MOST_TARGETS = 256, LARGEST_TABLE = 32 << 20, FAR = 4000, NOBODY = -1 };

/* Dijkstra's search for the cheapest chain of trades that ends at a target without a box. */
typedef struct {
    int cost[MOST_TARGETS];
    int claimant[MOST_TARGETS]; /* the box that would take each target */
    int order[MOST_TARGETS];    /* the settled targets first */
    int settled;
} Trades;

struct Pairing {
    const Course *course;
    Meter *meter;
    int count;
    int row_length;
    int16_t *distances; /* by square, then target; NULL if the level is too large */
    Word *boxes;
    int cost;
    int lifted;
    int *target_of;              /* by square */
    int owner[MOST_TARGETS];     /* by target: the square of its box */
    int price[MOST_TARGETS];     /* by target: the dual variable */
    int16_t trade[MOST_TARGETS]; /* by target: the extra cost if its box takes the lifted one's */
    Trades trades;
};

static const int16_t *distances_from(const Pairing *pairing, int square)
{
    return pairing->distances + square * pairing->row_length;
}

static size_t table_bytes(const Pairing *pairing)
{
    return (size_t)pairing->course->maze->squares * (size_t)pairing->row_length * sizeof(int16_t);
}

static void measure(Pairing *pairing, const Word *targets)
{
    const Maze *maze = pairing->course->maze;
    for (int i = 0; i < maze->squares * pairing->row_length; i++)
        pairing->distances[i] = FAR;
    Yard *yard = yard_new(maze);
    int16_t *column = pairing->distances;
    FOR_EACH_SQUARE (target, targets, maze->words) {
        yard_start(yard, target, ALL_SIDES);
        const Trips trips = yard_travel(yard, !pairing->course->pulls, maze->floor);
        for (int i = trips.count - 1; i >= 0; i--)
            column[trips.stops[i].square * pairing->row_length] =
                (int16_t)MIN(trips.stops[i].pushes, FAR);
        column[target * pairing->row_length] = 0;
        column++;
        if (!meter_spend(pairing->meter, 15 * trips.count))
            break;
    }
    yard_free(yard);
}

Pairing *pairing_new(const Course *course, const Word *targets, Meter *meter)
{
    const Maze *maze = course->maze;
    Pairing *pairing = g_new0(Pairing, 1);
    pairing->course = course;
    pairing->meter = meter;
    pairing->count = maze->box_count;
    pairing->row_length = (maze->box_count + GROUP - 1) / GROUP * GROUP;
    const size_t bytes = table_bytes(pairing);
    if (pairing->count <= MOST_TARGETS && bytes <= LARGEST_TABLE && bytes <= meter->memory_left / 4)
        pairing->distances = meter_allocate(meter, bytes);
    if (!pairing->distances)
        return pairing;
    pairing->boxes = g_new0(Word, (size_t)maze->words);
    pairing->target_of = g_malloc0_n((size_t)maze->squares, sizeof *pairing->target_of);
    for (int target = 0; target < pairing->count; target++)
        pairing->owner[target] = NOBODY;
    measure(pairing, targets);
    return pairing;
}

void pairing_free(Pairing *pairing)
{
    if (!pairing)
        return;
    meter_release(pairing->meter, pairing->distances, table_bytes(pairing));
    free(pairing->boxes);
    free(pairing->target_of);
    free(pairing);
}

/* Lets `box` bid for each unsettled target, and settles the cheapest. */
static int settle_next(const Pairing *pairing, Trades *trades, int box, int base)
{
    const int16_t *distances = distances_from(pairing, box);
    int best = trades->settled;
    int lowest = INT_MAX;
    for (int i = trades->settled; i < pairing->count; i++) {
        const int target = trades->order[i];
        const int bid = base + distances[target] - pairing->price[target];
        const bool better = bid < trades->cost[target];
        trades->cost[target] = better ? bid : trades->cost[target];
        trades->claimant[target] = better ? box : trades->claimant[target];
        const int rank = 2 * trades->cost[target] + (pairing->owner[target] != NOBODY);
        best = rank < lowest ? i : best;
        lowest = MIN(rank, lowest);
    }
    const int target = trades->order[best];
    trades->order[best] = trades->order[trades->settled];
    trades->order[trades->settled++] = target;
    return target;
}

static void pair_off(Pairing *pairing, int newcomer)
{
    Trades *trades = &pairing->trades;
    trades->settled = 0;
    for (int target = 0; target < pairing->count; target++) {
        trades->cost[target] = INT_MAX;
        trades->claimant[target] = newcomer;
        trades->order[target] = target;
    }
    int target = settle_next(pairing, trades, newcomer, 0);
    for (int box; (box = pairing->owner[target]) != NOBODY;) {
        const int paid = distances_from(pairing, box)[target] - pairing->price[target];
        target = settle_next(pairing, trades, box, trades->cost[target] - paid);
    }
    for (int i = 0; i < trades->settled; i++)
        pairing->price[trades->order[i]] += trades->cost[trades->order[i]] - trades->cost[target];
    for (int box = NOBODY; box != newcomer;) {
        box = trades->claimant[target];
        const int given_up = pairing->target_of[box];
        pairing->owner[target] = box;
        pairing->target_of[box] = target;
        target = given_up;
    }
    meter_spend(pairing->meter, 2 * (trades->settled + 1) * pairing->count);
}

int pairing_update(Pairing *pairing, const Word *boxes)
{
    const int words = pairing->course->maze->words;
    pairing->cost = 0;
    if (!pairing->distances) {
        FOR_EACH_SQUARE (box, boxes, words)
            pairing->cost += pairing->course->nearest[box];
        return pairing->cost;
    }
    Word changed[MAX_WORDS];
    set_minus(changed, pairing->boxes, boxes, words);
    FOR_EACH_SQUARE (box, changed, words)
        pairing->owner[pairing->target_of[box]] = NOBODY;
    set_minus(changed, boxes, pairing->boxes, words);
    FOR_EACH_SQUARE (box, changed, words)
        pair_off(pairing, box);
    set_copy(pairing->boxes, boxes, words);

    const int drift = pairing->price[0]; /* only differences matter */
    for (int target = 0; target < pairing->count; target++) {
        pairing->price[target] -= drift;
        pairing->cost += distances_from(pairing, pairing->owner[target])[target];
    }
    return pairing->cost;
}

int pairing_after_step(const Pairing *pairing, int from, int to)
{
    if (!pairing->distances)
        return pairing->cost + pairing->course->nearest[to] - pairing->course->nearest[from];
    const int target = pairing->target_of[from];
    const int change = distances_from(pairing, to)[target] - distances_from(pairing, from)[target];
    return MAX(0, pairing->cost + int_clamp(change, -1, 1));
}

void pairing_lift(Pairing *pairing, int from)
{
    pairing->lifted = from;
    if (!pairing->distances)
        return;
    const int freed = pairing->target_of[from];
    const int saved = distances_from(pairing, from)[freed];
    for (int target = 0; target < pairing->count; target++) {
        const int16_t *distances = distances_from(pairing, pairing->owner[target]);
        pairing->trade[target] = (int16_t)(distances[freed] - distances[target] - saved);
    }
}

int pairing_after_haul(const Pairing *pairing, int to)
{
    if (!pairing->distances)
        return pairing_after_step(pairing, pairing->lifted, to);
    const int16_t *distances = distances_from(pairing, to);
    int16_t least = FAR;
    for (int group = 0; group < pairing->row_length; group += GROUP) {
        for (int i = 0; i < GROUP; i++) {
            const int16_t change = (int16_t)(distances[group + i] + pairing->trade[group + i]);
            least = (int16_t)(change < least ? change : least);
        }
    }
    return pairing->cost + least;
}
