#include "sokoban/generator/candidate.h"

#include <glib.h>
#include <limits.h>

/* What makes a level good, in points. */
enum {
    PER_MACRO_MOVE = 14,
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
    PUSHES_COUNTED_PER_MACRO_MOVE = 3, /* more is only a longer way to go */
    LARGEST_PEN = 3,
    MOST_POSITIONS_TRIED = 20000
};

static int count_faults(Room room, const WinnablePosition *start)
{
    const int on_goals = bitboard_count(start->boxes & room.goals);
    const int allowed_on_goals = bitboard_count(room.goals) / 3;
    return bitboard_count(start->idle) + MAX(0, on_goals - allowed_on_goals);
}

static int score_of_way(Room room, const WinnablePosition *start, int most_macro_moves)
{
    const bool lone = room.goals == bitboard_first(room.goals);
    const int pushes = MIN(start->pushes, PUSHES_COUNTED_PER_MACRO_MOVE * most_macro_moves);
    return PER_MACRO_MOVE * start->distance + (lone ? PER_PUSH_OF_LONE_BOX : PER_PUSH) * pushes;
}

/* Never above 0. */
static int score_of_start(Room room, const WinnablePosition *start)
{
    return PER_BOX_ON_GOAL * bitboard_count(start->boxes & room.goals) +
           (bitboard_count(start->reach) <= LARGEST_PEN ? FOR_PENNED_PLAYER : 0) +
           PER_FAULT * count_faults(room, start);
}

static int score_of_room(Room room, int positions)
{
    const int doublings = 31 - __builtin_clz((unsigned)positions | 1);
    return PER_DOUBLING_OF_POSITIONS * doublings +
           PER_TOUCHING_GOAL * bitboard_count(room.goals & bitboard_beside(room.goals)) +
           PER_FLOOR_SQUARE * bitboard_count(room.floor);
}

Candidate candidate_best(Retrograde *analysis, Room room, int most_macro_moves)
{
    retrograde_run(analysis, room, METRIC_MACRO_MOVES, most_macro_moves, MOST_POSITIONS_TRIED);
    Candidate best = {.room = room, .score = INT_MIN / 2};
    for (int i = analysis->count - 1; i >= 0; i--) {
        const WinnablePosition *start = &analysis->positions[i];
        int score = score_of_way(room, start, most_macro_moves);
        if (score > best.score)
            score += score_of_start(room, start);
        if (score > best.score)
            best = (Candidate){.room = room,
                               .boxes = start->boxes,
                               .reach = start->reach,
                               .macro_moves = start->distance,
                               .score = score,
                               .playable = count_faults(room, start) == 0};
    }
    best.score += score_of_room(room, analysis->count);
    return best;
}

/* The candidate's start, from any square that the player may have, within a distance; or NULL. */
static const WinnablePosition *find_start(Retrograde *analysis, const Candidate *candidate,
                                          Metric metric, int distance)
{
    retrograde_run(analysis, candidate->room, metric, distance, RETROGRADE_MOST_POSITIONS);
    return retrograde_find(analysis, candidate->boxes, candidate->reach);
}

int candidate_fewest_pushes(Retrograde *analysis, const Candidate *candidate)
{
    const WinnablePosition *start =
        find_start(analysis, candidate, METRIC_MACRO_MOVES, candidate->macro_moves);
    start = start ? find_start(analysis, candidate, METRIC_PUSHES, start->pushes) : NULL;
    if (start)
        start = find_start(analysis, candidate, METRIC_PUSHES, start->distance);
    return start ? start->distance : -1;
}

bool candidate_may_have_idle_box(Retrograde *analysis, const Candidate *candidate)
{
    for (Bitboard rest = candidate->boxes & candidate->room.goals; rest; rest &= rest - 1) {
        const Bitboard box = bitboard_first(rest);
        const Candidate without = {
            .room = {candidate->room.floor & ~box, candidate->room.goals & ~box},
            .boxes = candidate->boxes & ~box,
            .reach = candidate->reach};
        if (find_start(analysis, &without, METRIC_MACRO_MOVES, INT_MAX) ||
            analysis->count >= RETROGRADE_MOST_POSITIONS)
            return true;
    }
    return false;
}

static void try_wall(Retrograde *analysis, Candidate *candidate, Bitboard square, int pushes)
{
    Candidate smaller = *candidate;
    if (!room_wall_off(&smaller.room, square) || candidate->boxes & ~smaller.room.floor)
        return;
    const WinnablePosition *start =
        find_start(analysis, &smaller, METRIC_MACRO_MOVES, candidate->macro_moves);
    if (!start)
        return;
    smaller.reach = start->reach;
    if (start->pushes == pushes || find_start(analysis, &smaller, METRIC_PUSHES, pushes))
        *candidate = smaller;
}

void candidate_trim(Retrograde *analysis, Candidate *candidate)
{
    const int pushes = candidate_fewest_pushes(analysis, candidate);
    for (Bitboard rest = candidate->room.floor; rest; rest &= (rest - 1) & candidate->room.floor)
        try_wall(analysis, candidate, bitboard_first(rest), pushes);
}
