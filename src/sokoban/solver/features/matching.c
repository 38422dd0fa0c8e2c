#include "sokoban/solver/features/matching.h"

#include "base/numbers.h"
#include "sokoban/solver/board/box_reach.h"

#include <glib.h>
#include <limits.h>

/* Rows of the table are padded to whole groups, which compilers turn into vector instructions. */
enum { GROUP = 8, MOST_TARGETS = 256, LARGEST_TABLE = 32 << 20, FAR = 4000, NOBODY = -1 };

/* Dijkstra's search for the cheapest chain of trades that ends at a target without a box. */
typedef struct {
    int cost[MOST_TARGETS];
    int claimant[MOST_TARGETS]; /* the box that would take each target */
    int order[MOST_TARGETS];    /* the settled targets first */
    int settled;
} Trades;

struct Matching {
    const SearchDirection *direction;
    SearchLimits *limits;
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

static const int16_t *distances_from(const Matching *matching, int square)
{
    return matching->distances + square * matching->row_length;
}

static size_t table_bytes(const Matching *matching)
{
    return (size_t)matching->direction->board->squares * (size_t)matching->row_length *
           sizeof(int16_t);
}

static void measure(Matching *matching, const Word *targets, BoxReach *box_reach)
{
    const Board *board = matching->direction->board;
    for (int i = 0; i < board->squares * matching->row_length; i++)
        matching->distances[i] = FAR;
    int16_t *column = matching->distances;
    FOR_EACH_SQUARE (target, targets, board->words) {
        box_reach_start(box_reach, target, ALL_SIDES);
        const BoxPaths paths =
            box_reach_explore(box_reach, !matching->direction->pulls, board->floor);
        for (int i = paths.count - 1; i >= 0; i--)
            column[paths.states[i].square * matching->row_length] =
                (int16_t)MIN(paths.states[i].pushes, FAR);
        column[target * matching->row_length] = 0;
        column++;
        if (!limits_spend(matching->limits, 15 * paths.count))
            break;
    }
}

Matching *matching_new(const SearchDirection *direction, const Word *targets, Arena *arena)
{
    const Board *board = direction->board;
    Matching *matching = ARENA_NEW(arena, Matching, 1);
    if (!matching)
        return NULL;
    matching->direction = direction;
    matching->limits = arena->limits;
    matching->count = board->box_count;
    matching->row_length = (board->box_count + GROUP - 1) / GROUP * GROUP;
    const size_t bytes = table_bytes(matching);
    if (matching->count > MOST_TARGETS || bytes > LARGEST_TABLE ||
        bytes > arena->limits->memory_left / 4)
        return matching;
    for (int target = 0; target < matching->count; target++)
        matching->owner[target] = NOBODY;
    matching->distances = arena_take(arena, bytes, 1);
    matching->boxes = ARENA_NEW(arena, Word, board->words);
    matching->target_of = ARENA_NEW(arena, int, board->squares);
    Arena scratch = {.limits = arena->limits};
    BoxReach *box_reach = box_reach_new(board, &scratch);
    if (box_reach)
        measure(matching, targets, box_reach);
    arena_clear(&scratch);
    return box_reach ? matching : NULL;
}

/* Lets `box` bid for each unsettled target, and settles the cheapest. */
static int settle_next(const Matching *matching, Trades *trades, int box, int base)
{
    const int16_t *distances = distances_from(matching, box);
    int best = trades->settled;
    int lowest = INT_MAX;
    for (int i = trades->settled; i < matching->count; i++) {
        const int target = trades->order[i];
        const int bid = base + distances[target] - matching->price[target];
        const bool better = bid < trades->cost[target];
        trades->cost[target] = better ? bid : trades->cost[target];
        trades->claimant[target] = better ? box : trades->claimant[target];
        const int rank = 2 * trades->cost[target] + (matching->owner[target] != NOBODY);
        best = rank < lowest ? i : best;
        lowest = MIN(rank, lowest);
    }
    const int target = trades->order[best];
    trades->order[best] = trades->order[trades->settled];
    trades->order[trades->settled++] = target;
    return target;
}

static void pair_off(Matching *matching, int newcomer)
{
    Trades *trades = &matching->trades;
    trades->settled = 0;
    for (int target = 0; target < matching->count; target++) {
        trades->cost[target] = INT_MAX;
        trades->claimant[target] = newcomer;
        trades->order[target] = target;
    }
    int target = settle_next(matching, trades, newcomer, 0);
    for (int box; (box = matching->owner[target]) != NOBODY;) {
        const int paid = distances_from(matching, box)[target] - matching->price[target];
        target = settle_next(matching, trades, box, trades->cost[target] - paid);
    }
    for (int i = 0; i < trades->settled; i++)
        matching->price[trades->order[i]] += trades->cost[trades->order[i]] - trades->cost[target];
    for (int box = NOBODY; box != newcomer;) {
        box = trades->claimant[target];
        const int given_up = matching->target_of[box];
        matching->owner[target] = box;
        matching->target_of[box] = target;
        target = given_up;
    }
    limits_spend(matching->limits, 2 * (trades->settled + 1) * matching->count);
}

int matching_update(Matching *matching, const Word *boxes)
{
    const int words = matching->direction->board->words;
    matching->cost = 0;
    if (!matching->distances) {
        FOR_EACH_SQUARE (box, boxes, words)
            matching->cost += matching->direction->nearest[box];
        return matching->cost;
    }
    Word changed[MAX_WORDS];
    set_minus(changed, matching->boxes, boxes, words);
    FOR_EACH_SQUARE (box, changed, words)
        matching->owner[matching->target_of[box]] = NOBODY;
    set_minus(changed, boxes, matching->boxes, words);
    FOR_EACH_SQUARE (box, changed, words)
        pair_off(matching, box);
    set_copy(matching->boxes, boxes, words);

    const int drift = matching->price[0]; /* only differences matter */
    for (int target = 0; target < matching->count; target++) {
        matching->price[target] -= drift;
        matching->cost += distances_from(matching, matching->owner[target])[target];
    }
    return matching->cost;
}

int matching_after_step(const Matching *matching, int from, int to)
{
    if (!matching->distances)
        return matching->cost + matching->direction->nearest[to] -
               matching->direction->nearest[from];
    const int target = matching->target_of[from];
    const int change =
        distances_from(matching, to)[target] - distances_from(matching, from)[target];
    return MAX(0, matching->cost + int_clamp(change, -1, 1));
}

void matching_lift(Matching *matching, int from)
{
    matching->lifted = from;
    if (!matching->distances)
        return;
    const int freed = matching->target_of[from];
    const int saved = distances_from(matching, from)[freed];
    for (int target = 0; target < matching->count; target++) {
        const int16_t *distances = distances_from(matching, matching->owner[target]);
        matching->trade[target] = (int16_t)(distances[freed] - distances[target] - saved);
    }
}

int matching_after_move(const Matching *matching, int to)
{
    if (!matching->distances)
        return matching_after_step(matching, matching->lifted, to);
    const int16_t *distances = distances_from(matching, to);
    int16_t least = FAR;
    for (int group = 0; group < matching->row_length; group += GROUP) {
        for (int i = 0; i < GROUP; i++) {
            const int16_t change = (int16_t)(distances[group + i] + matching->trade[group + i]);
            least = (int16_t)(change < least ? change : least);
        }
    }
    return matching->cost + least;
}
