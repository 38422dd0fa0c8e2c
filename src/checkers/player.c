#include "puzzlegames/checkers_player.h"

#include "base/str.h"
#include "checkers/baseline.h"
#include "checkers/beam.h"
#include "checkers/costs.h"
#include "checkers/duel.h"
#include "checkers/state.h"

#include <limits.h>

enum {
    EASY_WHIM = 12,   /* against 2 for each step gained */
    MEDIUM_WHIM = 24, /* against the costs' 32 */
    MEDIUM_BEAM = 8,
    HOME_CAMP_DISTANCE = CHECKERS_ROWS - 1 - FIELD_CAMP_DEPTH,
    LATE_SUM = 115,    /* a distance sum by which the camp should be empty */
    PATIENT_ROUNDS = 3 /* without progress, before the computer gives way */
};

static const char *const level_names[CHECKERS_LEVELS] = {
    [CHECKERS_EASY] = "easy",     [CHECKERS_MEDIUM] = "medium", [CHECKERS_HARD] = "hard",
    [CHECKERS_GREEDY] = "greedy", [CHECKERS_DEPTH3] = "depth3",
};

const char *checkers_level_name(CheckersLevel level)
{
    return level_names[level];
}

bool checkers_level_from_name(const char *name, CheckersLevel *level)
{
    for (int i = 0; i < CHECKERS_LEVELS; i++) {
        if (str_equal(name, level_names[i])) {
            *level = (CheckersLevel)i;
            return true;
        }
    }
    return false;
}

/* Keeps the forward moves of pieces at least so far from home, unless there are none. */
static int keep_advances(const Field *field, FieldMove *moves, int count, int distance)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (field_gain(field, moves[i]) > 0 && field->armies[0].distance[moves[i].from] >= distance)
            moves[kept++] = moves[i];
    }
    return kept > 0 ? kept : count;
}

static bool enters_side_camp(const Army *army, FieldMove move)
{
    const int camp = checkers_camp_of(grid_hole(move.to));
    return camp != CHECKERS_NONE && camp != army->seat && camp != checkers_target(army->seat);
}

/* A beginner's move: forwards, mostly from the rear, and often missing the longest chain. With no
 * way forwards it is greedy's, which heads for the last gaps. */
static FieldMove easy_move(const Field *field, FieldMove *moves, int count, Random *random)
{
    const Army *army = &field->armies[0];
    for (int i = 0; i < count; i++) {
        const int gain = field_gain(field, moves[i]);
        const int promise = 2 * gain + army->distance[moves[i].from] - army->aside[moves[i].to] / 2;
        const bool tempts = gain > 0 && !enters_side_camp(army, moves[i]);
        moves[i].merit = tempts ? promise + random_below(random, EASY_WHIM) : INT_MIN;
    }
    field_sort_moves(moves, count);
    return moves[0];
}

/* By how good the army looks after the move, give or take a whim, so that no two games are alike.
 */
static void sort_by_looks(const Field *field, FieldMove *moves, int count, Random *random)
{
    const Army *army = &field->armies[0];
    Costs costs;
    costs_set(&costs, army, &costs_opposed);
    for (int i = 0; i < count; i++)
        moves[i].merit = costs_saving(&costs, army->pieces, moves[i].from, moves[i].to) +
                         random_below(random, MEDIUM_WHIM);
    field_sort_moves(moves, count);
}

static FieldMove medium_move(const Field *field, FieldMove *moves, int count, Budget *budget,
                             Random *random)
{
    FieldMove planned;
    if (beam_is_race(field) && beam_plan_race(field, MEDIUM_BEAM, budget, &planned))
        return planned;
    sort_by_looks(field, moves, count, random);
    return moves[0];
}

static FieldMove hard_move(const Field *field, bool is_standoff, FieldMove *moves, int count,
                           Budget *budget, Random *random)
{
    FieldMove planned;
    if (beam_is_race(field) && beam_plan_race(field, INT_MAX, budget, &planned))
        return planned;
    if (field->army_count > 2 && !is_standoff && beam_plan_in_traffic(field, budget, &planned))
        return planned;
    sort_by_looks(field, moves, count, random);
    return field->army_count == 2 ? duel_best_move(field, moves, count, budget) : moves[0];
}

/* `moves` are all that there are, in greedy's order. */
static FieldMove own_move(const Field *field, CheckersLevel level, bool is_standoff,
                          FieldMove *moves, int count, Budget *budget, Random *random)
{
    /* Without a search nobody sees that a piece left in camp is about to be walled in. */
    if (level != CHECKERS_HARD && field_distance_sum(field, 0) <= LATE_SUM)
        count = keep_advances(field, moves, count, HOME_CAMP_DISTANCE);
    /* Two armies that block each other could each prefer to wait for ever. */
    if (is_standoff)
        count = keep_advances(field, moves, count, 0);
    if (level == CHECKERS_EASY)
        return easy_move(field, moves, count, random);
    if (level == CHECKERS_MEDIUM)
        return medium_move(field, moves, count, budget, random);
    return hard_move(field, is_standoff, moves, count, budget, random);
}

bool checkers_choose_move(const Checkers *game, CheckersLevel level, Budget *budget, Random *random,
                          CheckersMove *move)
{
    if (checkers_is_over(game))
        return false;
    Field field;
    field_set(&field, game);
    FieldMove moves[CHECKERS_MAX_MOVES];
    const int count = baseline_list_moves(&field, moves);
    if (count == 0)
        return false;
    const bool is_standoff = game->idle_turns >= PATIENT_ROUNDS * field.army_count;
    FieldMove chosen = moves[0];
    if (level == CHECKERS_DEPTH3)
        chosen = baseline_depth3(&field);
    else if (level != CHECKERS_GREEDY)
        chosen = own_move(&field, level, is_standoff, moves, count, budget, random);
    *move = (CheckersMove){(uint8_t)grid_hole(chosen.from), (uint8_t)grid_hole(chosen.to)};
    return true;
}
