#include "sokoban/generator/draft.h"

#include <glib.h>
#include <limits.h>

/* What makes a level good, in points. */
enum {
    PER_HAUL = 14,
    PER_PUSH = 2,
    PER_PUSH_OF_LONE_BOX = 8,      /* its route is all that such a level has */
    PER_DOUBLING_OF_POSITIONS = 4, /* more ways to go, so the right one is less plain */
    PER_TOUCHING_GOAL = 4,         /* these have to be filled in the right order */
    PER_FLOOR_SQUARE = -3,
    PER_BOX_ON_GOAL = -8,
    FOR_PENNED_PLAYER = -30, /* the first push is then forced */
    PER_FAULT = -40
};

enum {
    PUSHES_COUNTED_PER_HAUL = 3, /* more is only a longer way to go */
    LARGEST_PEN = 3,
    MOST_POSITIONS_TRIED = 20000
};

static int count_faults(Warehouse warehouse, const Winnable *start)
{
    const int on_goals = squares_count(start->boxes & warehouse.goals);
    const int allowed_on_goals = squares_count(warehouse.goals) / 3;
    return squares_count(start->idle) + MAX(0, on_goals - allowed_on_goals);
}

static int merit_of_way(Warehouse warehouse, const Winnable *start, int most_hauls)
{
    const bool lone = warehouse.goals == squares_first(warehouse.goals);
    const int pushes = MIN(start->pushes, PUSHES_COUNTED_PER_HAUL * most_hauls);
    return PER_HAUL * start->distance + (lone ? PER_PUSH_OF_LONE_BOX : PER_PUSH) * pushes;
}

/* Never above 0. */
static int merit_of_start(Warehouse warehouse, const Winnable *start)
{
    return PER_BOX_ON_GOAL * squares_count(start->boxes & warehouse.goals) +
           (squares_count(start->reach) <= LARGEST_PEN ? FOR_PENNED_PLAYER : 0) +
           PER_FAULT * count_faults(warehouse, start);
}

static int merit_of_warehouse(Warehouse warehouse, int positions)
{
    const int doublings = 31 - __builtin_clz((unsigned)positions | 1);
    return PER_DOUBLING_OF_POSITIONS * doublings +
           PER_TOUCHING_GOAL * squares_count(warehouse.goals & squares_beside(warehouse.goals)) +
           PER_FLOOR_SQUARE * squares_count(warehouse.floor);
}

Draft draft_best(Survey *survey, Warehouse warehouse, int most_hauls)
{
    survey_run(survey, warehouse, SURVEY_HAULS, most_hauls, MOST_POSITIONS_TRIED);
    Draft best = {.warehouse = warehouse, .merit = INT_MIN / 2};
    for (int i = survey->count - 1; i >= 0; i--) {
        const Winnable *start = &survey->positions[i];
        int merit = merit_of_way(warehouse, start, most_hauls);
        if (merit > best.merit)
            merit += merit_of_start(warehouse, start);
        if (merit > best.merit)
            best = (Draft){.warehouse = warehouse,
                           .boxes = start->boxes,
                           .reach = start->reach,
                           .hauls = start->distance,
                           .merit = merit,
                           .playable = count_faults(warehouse, start) == 0};
    }
    best.merit += merit_of_warehouse(warehouse, survey->count);
    return best;
}

/* The draft's start, from any square that the player may have, within a distance; or NULL. */
static const Winnable *find_start(Survey *survey, const Draft *draft, SurveyUnit unit, int distance)
{
    survey_run(survey, draft->warehouse, unit, distance, SURVEY_MOST_POSITIONS);
    return survey_find(survey, draft->boxes, draft->reach);
}

int draft_fewest_pushes(Survey *survey, const Draft *draft)
{
    const Winnable *start = find_start(survey, draft, SURVEY_HAULS, draft->hauls);
    start = start ? find_start(survey, draft, SURVEY_PUSHES, start->pushes) : NULL;
    if (start)
        start = find_start(survey, draft, SURVEY_PUSHES, start->distance);
    return start ? start->distance : -1;
}

bool draft_may_have_idle_box(Survey *survey, const Draft *draft)
{
    for (Squares rest = draft->boxes & draft->warehouse.goals; rest; rest &= rest - 1) {
        const Squares box = squares_first(rest);
        const Draft without = {
            .warehouse = {draft->warehouse.floor & ~box, draft->warehouse.goals & ~box},
            .boxes = draft->boxes & ~box,
            .reach = draft->reach};
        if (find_start(survey, &without, SURVEY_HAULS, INT_MAX) ||
            survey->count >= SURVEY_MOST_POSITIONS)
            return true;
    }
    return false;
}

static void try_wall(Survey *survey, Draft *draft, Squares square, int pushes)
{
    Draft smaller = *draft;
    if (!warehouse_wall_off(&smaller.warehouse, square) || draft->boxes & ~smaller.warehouse.floor)
        return;
    const Winnable *start = find_start(survey, &smaller, SURVEY_HAULS, draft->hauls);
    if (!start)
        return;
    smaller.reach = start->reach;
    if (start->pushes == pushes || find_start(survey, &smaller, SURVEY_PUSHES, pushes))
        *draft = smaller;
}

void draft_trim(Survey *survey, Draft *draft)
{
    const int pushes = draft_fewest_pushes(survey, draft);
    for (Squares rest = draft->warehouse.floor; rest; rest &= (rest - 1) & draft->warehouse.floor)
        try_wall(survey, draft, squares_first(rest), pushes);
}
