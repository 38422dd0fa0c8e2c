#include "sokoban/solver/survey.h"

#include "base/memory.h"
#include "sokoban/solver/corral.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TRIES = 8 }; /* for one advisor */

static void find_districts(Survey *survey)
{
    const Maze *maze = survey->search->course->maze;
    Word seed[MAX_WORDS];
    Word pushed[MAX_WORDS];
    Word pulled[MAX_WORDS];
    FOR_EACH_SQUARE (first, survey->search->course->live, maze->words) {
        if (survey->district[first] || survey->search->trail.meter->stopped)
            continue;
        set_clear(seed, maze->words);
        set_add(seed, first);
        yard_range(survey->yard, seed, false, pushed);
        yard_range(survey->yard, seed, true, pulled);
        meter_spend(survey->search->trail.meter, 10 * maze->squares);
        set_common(seed, pushed, pulled, maze->words);
        FOR_EACH_SQUARE (square, seed, maze->words)
            survey->district[square] = (Square)first;
    }
}

Survey *survey_new(const Search *search)
{
    const Maze *maze = search->course->maze;
    Survey *survey = memory_new(1, sizeof *survey);
    survey->search = search;
    survey->yard = yard_new(maze);
    survey->district = memory_new((size_t)maze->squares, sizeof *survey->district);
    survey->lifts = memory_new((size_t)maze->box_count, sizeof *survey->lifts);
    find_districts(survey);
    return survey;
}

void survey_free(Survey *survey)
{
    yard_free(survey->yard);
    free(survey->district);
    free(survey->lifts);
    pile_free(&survey->choices, survey->search->trail.meter);
    free(survey);
}

/* Whether, among `boxes`, one that is in the surveyed position can be moved from a new side. */
static bool has_new_moves(const Survey *survey, const Word *boxes, const Word *reach)
{
    const Course *course = survey->search->course;
    Movable movable;
    course_find_movable(course, boxes, reach, &movable);
    Word gained = 0;
    for (int side = 0; side < SIDES; side++)
        FOR_EACH_WORD (i, course->maze->words)
            gained |= movable.from_side[side][i] & ~survey->movable.from_side[side][i] &
                      survey->position->boxes[i];
    return gained != 0;
}

static bool hides_moves(const Survey *survey, int box, bool joins_regions)
{
    const Maze *maze = survey->search->course->maze;
    Word boxes[MAX_WORDS];
    Word reach[MAX_WORDS];
    set_copy(boxes, survey->position->boxes, maze->words);
    set_remove(boxes, box);
    set_copy(reach, survey->position->reach, maze->words);
    set_add(reach, box);
    if (joins_regions) {
        Word open[MAX_WORDS];
        set_minus(open, maze->floor, boxes, maze->words);
        maze_flood(maze, open, reach);
    }
    return has_new_moves(survey, boxes, reach);
}

static void list_hauls(Survey *survey, int box, const Word *allowed)
{
    const Course *course = survey->search->course;
    Meter *meter = survey->search->trail.meter;
    yard_lift(survey->yard, box);
    yard_start(survey->yard, box, sides_within(course->maze, box, survey->position->reach));
    const Trips trips = yard_travel(survey->yard, course->pulls, allowed);
    const Stop *start = &trips.stops[0];
    const Freedom freedom = {survey->freedom.regions - start->regions_gained,
                             survey->freedom.loops_cut - start->loops_cut};
    const Lift lift = {box, freedom, hides_moves(survey, box, start->regions_gained > 0),
                       (int)survey->choices.count, trips.count - 1};
    meter_spend(meter, 150 + 40 * course->maze->words + 45 * trips.count);
    Choice *choice = pile_add(&survey->choices, meter, (size_t)lift.count, sizeof *choice);
    if (!choice)
        return;
    survey->lifts[survey->lift_count++] = lift;
    for (const Stop *stop = start + 1; stop < start + trips.count; stop++)
        *choice++ = (Choice){.haul = {(Square)box, stop->square, stop->side, false},
                             .pushes = (uint16_t)stop->pushes,
                             .freedom = {freedom.regions + stop->regions_gained,
                                         freedom.loops_cut + stop->loops_cut}};
}

void survey_take(Survey *survey, const Position *position)
{
    const Search *search = survey->search;
    const Maze *maze = search->course->maze;
    yard_arrange(survey->yard, position->boxes);
    survey->position = position;
    survey->freedom = (Freedom){1 + maze_count_closed(maze, position->boxes, position->reach),
                                yard_loops_cut(survey->yard)};
    survey->lift_count = 0;
    survey->choices.count = 0;
    meter_spend(search->trail.meter, 40 * maze->box_count + 150 * maze->words);

    Word candidates[MAX_WORDS];
    course_find_movable(search->course, position->boxes, position->reach, &survey->movable);
    set_copy(candidates, survey->movable.any, maze->words);
    survey->forced = corral_narrow(search->course, position->boxes, position->reach, candidates);
    set_remove(candidates, trail_link(&search->trail, position->node)->to);
    const Word *allowed = deadlock_free_squares(search->deadlocks, position->boxes);
    FOR_EACH_SQUARE (box, candidates, maze->words)
        if (!search->trail.meter->stopped)
            list_hauls(survey, box, allowed);
}

static bool explores(const Survey *survey, Haul haul)
{
    const Maze *maze = survey->search->course->maze;
    Word boxes[MAX_WORDS];
    Word reach[MAX_WORDS];
    set_copy(boxes, survey->position->boxes, maze->words);
    const int player = haul_play(maze, haul, boxes);
    maze_reach(maze, boxes, player, reach);
    meter_spend(survey->search->trail.meter, 50 * maze->words);
    return haul.from != haul.to && has_new_moves(survey, boxes, reach);
}

static Choice *favourite(const Survey *survey, Advisor advisor)
{
    Choice *choices = survey_choices(survey);
    Choice *best = NULL;
    uint64_t highest = NO_SCORE; /* more than any choice without a vote */
    for (size_t i = 0; i < survey->choices.count; i++) {
        const uint64_t votes = choices[i].votes[advisor];
        const uint64_t merit = votes << SCORE_BITS | (NO_SCORE - choices[i].score);
        if (merit > highest) {
            highest = merit;
            best = &choices[i];
        }
    }
    survey->search->trail.meter->effort += survey->choices.count;
    return best;
}

Choice *survey_advice(Survey *survey, Advisor advisor)
{
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        Choice *choice = favourite(survey, advisor);
        if (!choice)
            break;
        if (advisor == EXPLORER && !explores(survey, choice->haul))
            choice->votes[advisor] = 0;
        else if (search_move_loses(survey->search, survey->position->node, choice->haul))
            memset(choice->votes, 0, sizeof choice->votes);
        else
            return choice;
    }
    return NULL;
}
