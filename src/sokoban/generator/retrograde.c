#include "sokoban/generator/retrograde.h"

#include <glib.h>

enum {
    SLOT_BITS = 18,
    /* A macro move can end on each square, with the player on each side. */
    MOST_FROM_ONE_MACRO_MOVE = BITBOARD_SIDE * BITBOARD_SIDE * DIRECTIONS
};

Retrograde retrograde_new(void)
{
    return (Retrograde){
        .positions = g_new0(WinnablePosition, RETROGRADE_MOST_POSITIONS + MOST_FROM_ONE_MACRO_MOVE),
        .slots = g_new0(uint32_t, (size_t)1 << SLOT_BITS)};
}

void retrograde_free(Retrograde *analysis)
{
    g_free(analysis->positions);
    g_free(analysis->slots);
}

/* Only the boxes are hashed, so a known position is found without working out the reach. */
static uint32_t slot_of(const Retrograde *analysis, Bitboard boxes, Bitboard player)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    uint32_t slot = (uint32_t)((boxes ^ boxes >> 29) * golden_ratio >> (64 - SLOT_BITS));
    for (; analysis->slots[slot]; slot = (slot + 1) % (1U << SLOT_BITS)) {
        const WinnablePosition *known = &analysis->positions[analysis->slots[slot] - 1];
        if (known->boxes == boxes && known->reach & player)
            break;
    }
    return slot;
}

const WinnablePosition *retrograde_find(const Retrograde *analysis, Bitboard boxes, Bitboard player)
{
    const uint32_t number = analysis->slots[slot_of(analysis, boxes, player)];
    return number ? &analysis->positions[number - 1] : NULL;
}

/* The known position, or else a new one made from `found`. */
static WinnablePosition *find_or_add(Retrograde *analysis, WinnablePosition found, Bitboard player)
{
    found.slot = slot_of(analysis, found.boxes, player);
    if (analysis->slots[found.slot] == 0) {
        found.reach = bitboard_flood(player, analysis->room.floor & ~found.boxes);
        analysis->positions[analysis->count++] = found;
        analysis->slots[found.slot] = (uint32_t)analysis->count;
    }
    return &analysis->positions[analysis->slots[found.slot] - 1];
}

/* Pulls one box as far as one unit of distance takes it. It need not go on from a position where
 * that box has been tried, because that try was at least as near to the goals. */
static void pull_box(Retrograde *analysis, WinnablePosition *start, Bitboard first_square)
{
    struct {
        const WinnablePosition *position;
        Bitboard box;
    } queue[MOST_FROM_ONE_MACRO_MOVE + 1];
    queue[0].position = start;
    queue[0].box = first_square;
    start->tried |= first_square;
    for (int done = 0, queued = 1; done < queued; done++) {
        const WinnablePosition *from = queue[done].position;
        const Bitboard box = queue[done].box;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const Bitboard to = bitboard_moved(box, direction) & from->reach;
            const Bitboard player = bitboard_moved(to, direction) & from->reach;
            if (!player)
                continue;
            const WinnablePosition found = {.boxes = from->boxes ^ box ^ to,
                                            .idle = start->idle & ~first_square,
                                            .distance = (uint16_t)(start->distance + 1),
                                            .pushes = (uint16_t)(from->pushes + 1)};
            WinnablePosition *next = find_or_add(analysis, found, player);
            if (analysis->metric == METRIC_MACRO_MOVES && !(next->tried & to)) {
                next->tried |= to;
                queue[queued].position = next;
                queue[queued++].box = to;
            }
        }
    }
}

void retrograde_run(Retrograde *analysis, Room room, Metric metric, int most_distance,
                    int most_positions)
{
    while (analysis->count > 0)
        analysis->slots[analysis->positions[--analysis->count].slot] = 0;
    analysis->room = room;
    analysis->metric = metric;
    most_positions = MIN(most_positions, RETROGRADE_MOST_POSITIONS);

    const WinnablePosition won = {.boxes = room.goals, .idle = room.goals};
    for (Bitboard rest = room.floor & ~room.goals; rest;)
        rest &= ~find_or_add(analysis, won, bitboard_first(rest))->reach;
    for (int i = 0; i < analysis->count && analysis->positions[i].distance < most_distance; i++) {
        WinnablePosition *position = &analysis->positions[i];
        while (position->tried != position->boxes && analysis->count < most_positions)
            pull_box(analysis, position, bitboard_first(position->boxes & ~position->tried));
    }
    analysis->work += (uint64_t)analysis->count;
}
