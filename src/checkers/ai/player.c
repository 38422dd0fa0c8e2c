#include "puzzlegames/checkers_player.h"

#include "checkers/ai/evaluation.h"
#include "checkers/ai/searches.h"
#include "checkers/rules/state.h"

#include <glib.h>
#include <limits.h>

enum {
    EASY_NOISE = 12,   /* against 2 for each step gained */
    MEDIUM_NOISE = 24, /* against the evaluation's 32 */
    MEDIUM_BEAM = 8,
    BEGINNER_HOPS_ONE_IN = 8,
    LATE_SUM = 115,    /* a distance sum of ten pieces by which the camp should be empty */
    PATIENT_ROUNDS = 3 /* without progress, before the computer gives way */
};

static const char *const level_names[CHECKERS_LEVELS] = {
    [CHECKERS_EASY] = "easy",     [CHECKERS_MEDIUM] = "medium", [CHECKERS_HARD] = "hard",
    [CHECKERS_GREEDY] = "greedy", [CHECKERS_DEPTH3] = "depth3", [CHECKERS_BEGINNER] = "beginner",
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
static int keep_advances(const SearchPosition *position, ScoredMove *moves, int count, int distance)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (position_gain(position, moves[i]) > 0 &&
            position->sides[0].distance[moves[i].from] >= distance)
            moves[kept++] = moves[i];
    }
    return kept > 0 ? kept : count;
}

static bool enters_side_camp(const Side *side, ScoredMove move)
{
    const int camp = checkers_camp_of(grid_hole(move.to));
    return camp != CHECKERS_NONE && camp != side->seat && camp != checkers_target(side->seat);
}

/* Forwards by at most `longest`, mostly from the rear, and often missing the longest chain. With no
 * such move it is greedy's, which heads for the last gaps. */
static ScoredMove easy_move(const SearchPosition *position, ScoredMove *moves, int count,
                            int longest, Random *random)
{
    const Side *side = &position->sides[0];
    for (int i = 0; i < count; i++) {
        const int gain = position_gain(position, moves[i]);
        const int promise = 2 * gain + side->distance[moves[i].from] - side->aside[moves[i].to] / 2;
        const bool tempts = gain > 0 && gain <= longest && !enters_side_camp(side, moves[i]);
        moves[i].score = tempts ? promise + random_below(random, EASY_NOISE) : INT_MIN;
    }
    position_sort_moves(moves, count);
    return moves[0];
}

/* By the evaluation after the move, with some noise so that no two games are alike. */
static void sort_by_evaluation(const SearchPosition *position, ScoredMove *moves, int count,
                               Random *random)
{
    const Side *side = &position->sides[0];
    Evaluation evaluation;
    evaluation_set(&evaluation, side, &weights_opposed);
    for (int i = 0; i < count; i++)
        moves[i].score = evaluation_saving(&evaluation, side->pieces, moves[i].from, moves[i].to) +
                         random_below(random, MEDIUM_NOISE);
    position_sort_moves(moves, count);
}

static ScoredMove medium_move(const SearchPosition *position, ScoredMove *moves, int count,
                              Budget *budget, Random *random)
{
    ScoredMove planned;
    if (beam_is_race(position) && beam_plan_race(position, MEDIUM_BEAM, budget, &planned))
        return planned;
    sort_by_evaluation(position, moves, count, random);
    return moves[0];
}

static ScoredMove hard_move(const SearchPosition *position, bool is_blockade, ScoredMove *moves,
                            int count, Budget *budget, Random *random)
{
    ScoredMove planned;
    if (beam_is_race(position) && beam_plan_race(position, INT_MAX, budget, &planned))
        return planned;
    if (position->side_count > 2 && !is_blockade &&
        beam_plan_in_traffic(position, budget, &planned))
        return planned;
    sort_by_evaluation(position, moves, count, random);
    return position->side_count == 2 ? alpha_beta_best_move(position, moves, count, budget)
                                     : moves[0];
}

/* `moves` are all that there are, in greedy's order. */
static ScoredMove own_move(const SearchPosition *position, CheckersLevel level, bool is_blockade,
                           ScoredMove *moves, int count, Budget *budget, Random *random)
{
    const Side *side = &position->sides[0];
    /* Without a search nobody sees that a piece left in camp is about to be walled in. */
    if (level != CHECKERS_HARD &&
        position_distance_sum(position, 0) <= LATE_SUM * side->piece_count / CHECKERS_PIECES)
        count = keep_advances(position, moves, count, CHECKERS_ROWS - 1 - side->camp_depth);
    /* Two sides that block each other could each prefer to wait for ever. */
    if (is_blockade)
        count = keep_advances(position, moves, count, 0);
    if (level == CHECKERS_EASY)
        return easy_move(position, moves, count, INT_MAX, random);
    if (level == CHECKERS_BEGINNER)
        return easy_move(position, moves, count,
                         random_below(random, BEGINNER_HOPS_ONE_IN) == 0 ? 2 : 1, random);
    if (level == CHECKERS_MEDIUM)
        return medium_move(position, moves, count, budget, random);
    return hard_move(position, is_blockade, moves, count, budget, random);
}

bool checkers_choose_move(const Checkers *game, CheckersLevel level, Budget *budget, Random *random,
                          CheckersMove *move)
{
    if (checkers_is_over(game))
        return false;
    SearchPosition position;
    position_set(&position, game);
    ScoredMove moves[CHECKERS_MOST_MOVES];
    const int count = baseline_list_moves(&position, moves);
    if (count == 0)
        return false;
    const bool is_blockade = game->idle_turns >= PATIENT_ROUNDS * position.side_count;
    ScoredMove chosen = moves[0];
    if (level == CHECKERS_DEPTH3)
        chosen = baseline_depth3(&position);
    else if (level != CHECKERS_GREEDY)
        chosen = own_move(&position, level, is_blockade, moves, count, budget, random);
    *move = (CheckersMove){(uint8_t)grid_hole(chosen.from), (uint8_t)grid_hole(chosen.to)};
    return true;
}
