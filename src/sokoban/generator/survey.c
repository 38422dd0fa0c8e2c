#include "sokoban/generator/survey.h"

#include <glib.h>
#include <stdlib.h>

enum {
    SLOT_BITS = 18,
    /* A haul can end on each square, with the player on each side. */
    MOST_FROM_ONE_HAUL = SQUARES_SIDE * SQUARES_SIDE * SQUARES_DIRECTIONS
};

Survey survey_new(void)
{
    return (Survey){.positions = g_new0(Winnable, SURVEY_MOST_POSITIONS + MOST_FROM_ONE_HAUL),
                    .slots = g_new0(uint32_t, (size_t)1 << SLOT_BITS)};
}

void survey_free(Survey *survey)
{
    free(survey->positions);
    free(survey->slots);
}

/* Only the boxes are hashed, so a known position is found without working out the reach. */
static uint32_t slot_of(const Survey *survey, Squares boxes, Squares player)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    uint32_t slot = (uint32_t)((boxes ^ boxes >> 29) * golden_ratio >> (64 - SLOT_BITS));
    for (; survey->slots[slot]; slot = (slot + 1) % (1U << SLOT_BITS)) {
        const Winnable *known = &survey->positions[survey->slots[slot] - 1];
        if (known->boxes == boxes && known->reach & player)
            break;
    }
    return slot;
}

const Winnable *survey_find(const Survey *survey, Squares boxes, Squares player)
{
    const uint32_t number = survey->slots[slot_of(survey, boxes, player)];
    return number ? &survey->positions[number - 1] : NULL;
}

/* The known position, or else a new one made from `found`. */
static Winnable *note(Survey *survey, Winnable found, Squares player)
{
    found.slot = slot_of(survey, found.boxes, player);
    if (survey->slots[found.slot] == 0) {
        found.reach = squares_flood(player, survey->warehouse.floor & ~found.boxes);
        survey->positions[survey->count++] = found;
        survey->slots[found.slot] = (uint32_t)survey->count;
    }
    return &survey->positions[survey->slots[found.slot] - 1];
}

/* Pulls one box as far as one unit of distance takes it. It need not go on from a position where
 * that box has been tried, because that try was at least as near to the goals. */
static void pull_box(Survey *survey, Winnable *start, Squares first_square)
{
    struct {
        const Winnable *position;
        Squares box;
    } queue[MOST_FROM_ONE_HAUL + 1];
    queue[0].position = start;
    queue[0].box = first_square;
    start->tried |= first_square;
    for (int done = 0, queued = 1; done < queued; done++) {
        const Winnable *from = queue[done].position;
        const Squares box = queue[done].box;
        for (int direction = 0; direction < SQUARES_DIRECTIONS; direction++) {
            const Squares to = squares_moved(box, direction) & from->reach;
            const Squares player = squares_moved(to, direction) & from->reach;
            if (!player)
                continue;
            const Winnable found = {.boxes = from->boxes ^ box ^ to,
                                    .idle = start->idle & ~first_square,
                                    .distance = (uint16_t)(start->distance + 1),
                                    .pushes = (uint16_t)(from->pushes + 1)};
            Winnable *next = note(survey, found, player);
            if (survey->unit == SURVEY_HAULS && !(next->tried & to)) {
                next->tried |= to;
                queue[queued].position = next;
                queue[queued++].box = to;
            }
        }
    }
}

void survey_run(Survey *survey, Warehouse warehouse, SurveyUnit unit, int most_distance,
                int most_positions)
{
    while (survey->count > 0)
        survey->slots[survey->positions[--survey->count].slot] = 0;
    survey->warehouse = warehouse;
    survey->unit = unit;
    most_positions = MIN(most_positions, SURVEY_MOST_POSITIONS);

    const Winnable won = {.boxes = warehouse.goals, .idle = warehouse.goals};
    for (Squares rest = warehouse.floor & ~warehouse.goals; rest;)
        rest &= ~note(survey, won, squares_first(rest))->reach;
    for (int i = 0; i < survey->count && survey->positions[i].distance < most_distance; i++) {
        Winnable *position = &survey->positions[i];
        while (position->tried != position->boxes && survey->count < most_positions)
            pull_box(survey, position, squares_first(position->boxes & ~position->tried));
    }
    survey->work += (uint64_t)survey->count;
}
