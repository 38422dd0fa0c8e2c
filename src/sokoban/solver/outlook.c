#include "sokoban/solver/outlook.h"

#include "sokoban/solver/corral.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TRIES = 8 }; /* for one advisor */

static void find_districts(Outlook *outlook)
{
    const Maze *maze = outlook->search->course->maze;
    Word seed[MAX_WORDS];
    Word pushed[MAX_WORDS];
    Word pulled[MAX_WORDS];
    FOR_EACH_SQUARE (first, outlook->search->course->live, maze->words) {
        if (outlook->district[first] || outlook->search->trail.meter->stopped)
            continue;
        set_clear(seed, maze->words);
        set_add(seed, first);
        yard_range(outlook->yard, seed, false, pushed);
        yard_range(outlook->yard, seed, true, pulled);
        meter_spend(outlook->search->trail.meter, 10 * maze->squares);
        set_common(seed, pushed, pulled, maze->words);
        FOR_EACH_SQUARE (square, seed, maze->words)
            outlook->district[square] = (Square)first;
    }
}

Outlook *outlook_new(const Search *search)
{
    const Maze *maze = search->course->maze;
    Outlook *outlook = g_new0(Outlook, 1);
    outlook->search = search;
    outlook->yard = yard_new(maze);
    outlook->district = g_malloc0_n((size_t)maze->squares, sizeof *outlook->district);
    outlook->lifts = g_malloc0_n((size_t)maze->box_count, sizeof *outlook->lifts);
    find_districts(outlook);
    return outlook;
}

void outlook_free(Outlook *outlook)
{
    yard_free(outlook->yard);
    free(outlook->district);
    free(outlook->lifts);
    pile_free(&outlook->choices, outlook->search->trail.meter);
    free(outlook);
}

/* Whether, among `boxes`, one that is in the position in hand can be moved from a new side. */
static bool has_new_moves(const Outlook *outlook, const Word *boxes, const Word *reach)
{
    const Course *course = outlook->search->course;
    Movable movable;
    course_find_movable(course, boxes, reach, &movable);
    Word gained = 0;
    for (int side = 0; side < SIDES; side++)
        FOR_EACH_WORD (i, course->maze->words)
            gained |= movable.from_side[side][i] & ~outlook->movable.from_side[side][i] &
                      outlook->position->boxes[i];
    return gained != 0;
}

static bool hides_moves(const Outlook *outlook, int box, bool joins_regions)
{
    const Maze *maze = outlook->search->course->maze;
    Word boxes[MAX_WORDS];
    Word reach[MAX_WORDS];
    set_copy(boxes, outlook->position->boxes, maze->words);
    set_remove(boxes, box);
    set_copy(reach, outlook->position->reach, maze->words);
    set_add(reach, box);
    if (joins_regions) {
        Word open[MAX_WORDS];
        set_minus(open, maze->floor, boxes, maze->words);
        maze_flood(maze, open, reach);
    }
    return has_new_moves(outlook, boxes, reach);
}

static void list_hauls(Outlook *outlook, int box, const Word *allowed)
{
    const Course *course = outlook->search->course;
    Meter *meter = outlook->search->trail.meter;
    yard_lift(outlook->yard, box);
    yard_start(outlook->yard, box, sides_within(course->maze, box, outlook->position->reach));
    const Trips trips = yard_travel(outlook->yard, course->pulls, allowed);
    const Stop *start = &trips.stops[0];
    const Freedom freedom = {outlook->freedom.regions - start->regions_gained,
                             outlook->freedom.loops_cut - start->loops_cut};
    const Lift lift = {box, freedom, hides_moves(outlook, box, start->regions_gained > 0),
                       (int)outlook->choices.count, trips.count - 1};
    meter_spend(meter, 150 + 40 * course->maze->words + 45 * trips.count);
    Choice *choice = pile_add(&outlook->choices, meter, (size_t)lift.count, sizeof *choice);
    if (!choice)
        return;
    outlook->lifts[outlook->lift_count++] = lift;
    for (const Stop *stop = start + 1; stop < start + trips.count; stop++)
        *choice++ = (Choice){.haul = {(Square)box, stop->square, stop->side, false},
                             .pushes = (uint16_t)stop->pushes,
                             .freedom = {freedom.regions + stop->regions_gained,
                                         freedom.loops_cut + stop->loops_cut}};
}

void outlook_take(Outlook *outlook, const Position *position)
{
    const Search *search = outlook->search;
    const Maze *maze = search->course->maze;
    yard_arrange(outlook->yard, position->boxes);
    outlook->position = position;
    outlook->freedom = (Freedom){1 + maze_count_closed(maze, position->boxes, position->reach),
                                 yard_loops_cut(outlook->yard)};
    outlook->lift_count = 0;
    outlook->choices.count = 0;
    meter_spend(search->trail.meter, 40 * maze->box_count + 150 * maze->words);

    Word candidates[MAX_WORDS];
    course_find_movable(search->course, position->boxes, position->reach, &outlook->movable);
    set_copy(candidates, outlook->movable.any, maze->words);
    outlook->forced = corral_narrow(search->course, position->boxes, position->reach, candidates);
    set_remove(candidates, trail_link(&search->trail, position->node)->to);
    const Word *allowed = deadlock_free_squares(search->deadlocks, position->boxes);
    FOR_EACH_SQUARE (box, candidates, maze->words)
        if (!search->trail.meter->stopped)
            list_hauls(outlook, box, allowed);
}

static bool explores(const Outlook *outlook, Haul haul)
{
    const Maze *maze = outlook->search->course->maze;
    Word boxes[MAX_WORDS];
    Word reach[MAX_WORDS];
    set_copy(boxes, outlook->position->boxes, maze->words);
    const int player = haul_play(maze, haul, boxes);
    maze_reach(maze, boxes, player, reach);
    meter_spend(outlook->search->trail.meter, 50 * maze->words);
    return haul.from != haul.to && has_new_moves(outlook, boxes, reach);
}

static Choice *favourite(const Outlook *outlook, Advisor advisor)
{
    Choice *choices = outlook_choices(outlook);
    Choice *best = NULL;
    uint64_t highest = NO_SCORE; /* more than any choice without a vote */
    for (size_t i = 0; i < outlook->choices.count; i++) {
        const uint64_t votes = choices[i].votes[advisor];
        const uint64_t merit = votes << SCORE_BITS | (NO_SCORE - choices[i].score);
        if (merit > highest) {
            highest = merit;
            best = &choices[i];
        }
    }
    outlook->search->trail.meter->effort += outlook->choices.count;
    return best;
}

Choice *outlook_advice(Outlook *outlook, Advisor advisor)
{
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        Choice *choice = favourite(outlook, advisor);
        if (!choice)
            break;
        if (advisor == EXPLORER && !explores(outlook, choice->haul))
            choice->votes[advisor] = 0;
        else if (search_move_loses(outlook->search, outlook->position->node, choice->haul))
            memset(choice->votes, 0, sizeof choice->votes);
        else
            return choice;
    }
    return NULL;
}
