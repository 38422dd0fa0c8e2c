#include "puzzlegames/checkers_player.h"

#include "checkers/ai/baseline.h"
#include "checkers/ai/beam.h"
#include "checkers/ai/costs.h"
#include "checkers/ai/duel.h"
#include "checkers/rules/state.h"

#include <glib.h>
#include <limits.h>

enum {
    EASY_WHIM = 12,   /* against 2 for each step gained */
    MEDIUM_WHIM = 24, /* against the costs' 32 */
    MEDIUM_BEAM = 8,
    HOME_CAMP_DISTANCE = CHECKERS_ROWS - 1 - BATTLE_CAMP_DEPTH,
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
        if (g_str_equal(name, level_names[i])) {
            *level = (CheckersLevel)i;
            return true;
        }
    }
    return false;
}

/* Keeps the forward moves of pieces at least so far from home, unless there are none. */
static int keep_advances(const Battle *battle, BattleMove *moves, int count, int distance)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (battle_gain(battle, moves[i]) > 0 &&
            battle->armies[0].distance[moves[i].from] >= distance)
            moves[kept++] = moves[i];
    }
    return kept > 0 ? kept : count;
}

static bool enters_side_camp(const Army *army, BattleMove move)
{
    const int camp = checkers_camp_of(grid_hole(move.to));
    return camp != CHECKERS_NONE && camp != army->seat && camp != checkers_target(army->seat);
}

/* A beginner's move: forwards, mostly from the rear, and often missing the longest chain. With no
 * way forwards it is greedy's, which heads for the last gaps. */
static BattleMove easy_move(const Battle *battle, BattleMove *moves, int count, Random *random)
{
    const Army *army = &battle->armies[0];
    for (int i = 0; i < count; i++) {
        const int gain = battle_gain(battle, moves[i]);
        const int promise = 2 * gain + army->distance[moves[i].from] - army->aside[moves[i].to] / 2;
        const bool tempts = gain > 0 && !enters_side_camp(army, moves[i]);
        moves[i].merit = tempts ? promise + random_below(random, EASY_WHIM) : INT_MIN;
    }
    battle_sort_moves(moves, count);
    return moves[0];
}

/* By how good the army looks after the move, give or take a whim, so that no two games are alike.
 */
static void sort_by_looks(const Battle *battle, BattleMove *moves, int count, Random *random)
{
    const Army *army = &battle->armies[0];
    Costs costs;
    costs_set(&costs, army, &costs_opposed);
    for (int i = 0; i < count; i++)
        moves[i].merit = costs_saving(&costs, army->pieces, moves[i].from, moves[i].to) +
                         random_below(random, MEDIUM_WHIM);
    battle_sort_moves(moves, count);
}

static BattleMove medium_move(const Battle *battle, BattleMove *moves, int count, Budget *budget,
                              Random *random)
{
    BattleMove planned;
    if (beam_is_race(battle) && beam_plan_race(battle, MEDIUM_BEAM, budget, &planned))
        return planned;
    sort_by_looks(battle, moves, count, random);
    return moves[0];
}

static BattleMove hard_move(const Battle *battle, bool is_standoff, BattleMove *moves, int count,
                            Budget *budget, Random *random)
{
    BattleMove planned;
    if (beam_is_race(battle) && beam_plan_race(battle, INT_MAX, budget, &planned))
        return planned;
    if (battle->army_count > 2 && !is_standoff && beam_plan_in_traffic(battle, budget, &planned))
        return planned;
    sort_by_looks(battle, moves, count, random);
    return battle->army_count == 2 ? duel_best_move(battle, moves, count, budget) : moves[0];
}

/* `moves` are all that there are, in greedy's order. */
static BattleMove own_move(const Battle *battle, CheckersLevel level, bool is_standoff,
                           BattleMove *moves, int count, Budget *budget, Random *random)
{
    /* Without a search nobody sees that a piece left in camp is about to be walled in. */
    if (level != CHECKERS_HARD && battle_distance_sum(battle, 0) <= LATE_SUM)
        count = keep_advances(battle, moves, count, HOME_CAMP_DISTANCE);
    /* Two armies that block each other could each prefer to wait for ever. */
    if (is_standoff)
        count = keep_advances(battle, moves, count, 0);
    if (level == CHECKERS_EASY)
        return easy_move(battle, moves, count, random);
    if (level == CHECKERS_MEDIUM)
        return medium_move(battle, moves, count, budget, random);
    return hard_move(battle, is_standoff, moves, count, budget, random);
}

bool checkers_choose_move(const Checkers *game, CheckersLevel level, Budget *budget, Random *random,
                          CheckersMove *move)
{
    if (checkers_is_over(game))
        return false;
    Battle battle;
    battle_set(&battle, game);
    BattleMove moves[CHECKERS_MAX_MOVES];
    const int count = baseline_list_moves(&battle, moves);
    if (count == 0)
        return false;
    const bool is_standoff = game->idle_turns >= PATIENT_ROUNDS * battle.army_count;
    BattleMove chosen = moves[0];
    if (level == CHECKERS_DEPTH3)
        chosen = baseline_depth3(&battle);
    else if (level != CHECKERS_GREEDY)
        chosen = own_move(&battle, level, is_standoff, moves, count, budget, random);
    *move = (CheckersMove){(uint8_t)grid_hole(chosen.from), (uint8_t)grid_hole(chosen.to)};
    return true;
}
