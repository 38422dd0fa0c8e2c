#include "sokoban/solver/search/unpack_heuristic.h"

#include "puzzlegames/random.h"

#include <glib.h>

enum { COUNT_BITS = 10, REGION_BITS = 7, LOOP_BITS = 7, SPREAD_BITS = 18 };
_Static_assert(2 * COUNT_BITS + REGION_BITS + LOOP_BITS + SPREAD_BITS == SCORE_BITS,
               "the features must fill a score");

typedef struct {
    Heuristic heuristic;
    const Board *board;
    Square *steps_to_goal;
    bool any_sink; /* not only those of the largest group */
    int far;       /* a sink nearer than this to the goals is left until the others are used */
    bool shuffles; /* ties between boxes to sink go by chance, not to the longest pull */
    Random random;
    Word sinks[MAX_WORDS]; /* those open in the position in hand */
} Unpack;

typedef struct {
    int boxes;
    Connectivity connectivity;
    int on_goals;
    int spread; /* the boxes' steps from the goals */
} Features;

static Score score_of(Features features)
{
    Score score = score_then(0, COUNT_BITS, features.boxes);
    score = score_then(score, REGION_BITS, features.connectivity.regions);
    score = score_then(score, COUNT_BITS, features.on_goals);
    score = score_then(score, LOOP_BITS, features.connectivity.loops_cut);
    return score_then(score, SPREAD_BITS, (1 << SPREAD_BITS) - 1 - features.spread);
}

static Features features_of(const Unpack *unpack, const MoveGenerator *generator)
{
    Features features = {.connectivity = generator->connectivity};
    FOR_EACH_SQUARE (box, generator->position->boxes, unpack->board->words) {
        features.boxes++;
        features.on_goals += unpack->steps_to_goal[box] == 0;
        features.spread += unpack->steps_to_goal[box];
    }
    return features;
}

/* The largest group of unused sinks between which a box can go both ways. Most boxes will come
 * from there, so a plan that is fed from it can most likely be carried out. */
static void find_largest_group(Unpack *unpack, MoveGenerator *generator)
{
    const int words = unpack->board->words;
    const Position *position = generator->position;
    Word rest[MAX_WORDS];
    Word group[MAX_WORDS];
    box_reach_arrange(generator->box_reach, position->boxes);
    set_minus(rest, position->targets, position->boxes, words);
    set_clear(unpack->sinks, words);
    for (int largest = 0; set_count(rest, words) > largest;) {
        box_reach_component(generator->box_reach, set_first(rest, words), group);
        limits_spend(generator->limits, 8 * unpack->board->squares);
        set_common(group, group, rest, words);
        set_minus(rest, rest, group, words);
        if (set_count(group, words) > largest) {
            largest = set_count(group, words);
            set_copy(unpack->sinks, group, words);
        }
    }
}

static void find_open_sinks(Unpack *unpack, MoveGenerator *generator)
{
    const int words = unpack->board->words;
    const Position *position = generator->position;
    if (unpack->any_sink) {
        set_minus(unpack->sinks, position->targets, position->boxes, words);
    } else {
        find_largest_group(unpack, generator);
        if (!set_within(unpack->sinks, position->reach, words))
            set_clear(unpack->sinks, words);
    }
    int farthest = 0;
    FOR_EACH_SQUARE (sink, unpack->sinks, words)
        farthest = MAX(farthest, unpack->steps_to_goal[sink]);
    FOR_EACH_SQUARE (sink, unpack->sinks, words)
        if (unpack->steps_to_goal[sink] < MIN(unpack->far, farthest))
            set_remove(unpack->sinks, sink);
}

/* The macro move of this box to the farthest sink that leaves one for each other box, or NULL. */
static Candidate *find_sinking(const Unpack *unpack, const MoveGenerator *generator,
                               const MoveGroup *group)
{
    Candidate *candidates = movegen_candidates(generator) + group->first;
    for (int i = group->count - 1; i >= 0; i--) {
        MacroMove move = candidates[i].move;
        move.sinks = true;
        if (set_has(unpack->sinks, move.to) &&
            !tree_move_loses(generator->tree, generator->position->node, move))
            return &candidates[i];
    }
    return NULL;
}

static Features without(const Unpack *unpack, Features features, const MoveGroup *group)
{
    return (Features){features.boxes - 1, group->connectivity,
                      features.on_goals - (unpack->steps_to_goal[group->box] == 0),
                      features.spread - unpack->steps_to_goal[group->box]};
}

/* A parked box goes first, and then the one that is most in the player's way. */
static uint16_t vote_to_sink(Unpack *unpack, const MoveGenerator *generator, const MoveGroup *group,
                             int pulls)
{
    enum { PULL_BITS = 6 };
    Score vote = score_then(0, 1, unpack->steps_to_goal[group->box] > 0);
    vote = score_then(vote, 2, generator->connectivity.regions - group->connectivity.regions);
    vote = score_then(vote, 2, generator->connectivity.loops_cut - group->connectivity.loops_cut);
    vote = score_then(vote, PULL_BITS,
                      unpack->shuffles ? random_below(&unpack->random, 1 << PULL_BITS) : pulls);
    return (uint16_t)(vote + 1);
}

/* If any box can be sunk, cuts the candidates down to one such macro move for each. */
static bool keep_only_sinkings(Unpack *unpack, MoveGenerator *generator, Features now)
{
    size_t kept = 0;
    find_open_sinks(unpack, generator);
    for (const MoveGroup *group = generator->groups;
         group < generator->groups + generator->group_count; group++) {
        const Candidate *sinking = find_sinking(unpack, generator, group);
        if (!sinking)
            continue;
        Candidate candidate = *sinking;
        candidate.move.sinks = true;
        candidate.score = score_of(without(unpack, now, group));
        candidate.votes[PACKER] = vote_to_sink(unpack, generator, group, candidate.pushes);
        movegen_candidates(generator)[kept++] = candidate;
    }
    if (kept > 0)
        generator->candidates.count = kept;
    return kept > 0;
}

static void rate_moves(const Unpack *unpack, const MoveGenerator *generator, const MoveGroup *group,
                       Features now)
{
    const Features lifted = without(unpack, now, group);
    Candidate *candidates = movegen_candidates(generator) + group->first;
    for (Candidate *candidate = candidates; candidate < candidates + group->count; candidate++) {
        const int steps = unpack->steps_to_goal[candidate->move.to];
        const Features after = {now.boxes, candidate->connectivity, lifted.on_goals + (steps == 0),
                                lifted.spread + steps};
        candidate->score = score_of(after);
        candidate->votes[PACKER] =
            after.on_goals < now.on_goals && movegen_keeps_connectivity(generator, candidate);
        movegen_vote_for_connectivity(generator, group, candidate);
    }
}

static Score rate(Heuristic *heuristic, MoveGenerator *generator)
{
    Unpack *unpack = (Unpack *)heuristic;
    const Features now = features_of(unpack, generator);
    if (!heuristic->has_sinks || !keep_only_sinkings(unpack, generator, now))
        for (int i = 0; i < generator->group_count; i++)
            rate_moves(unpack, generator, &generator->groups[i], now);
    return score_of(now);
}

/* Variants cycle through the choices with periods that share no factor, so every mix comes up. */
Heuristic *unpack_heuristic(const ThreadContext *context, int direction, bool has_sinks,
                            unsigned variant, Arena *arena)
{
    static const int sink_distances[] = {6, 3, 10};
    Unpack *unpack = ARENA_NEW(arena, Unpack, 1);
    if (!unpack)
        return NULL;
    unpack->heuristic = (Heuristic){.rate = rate,
                                    .direction = direction,
                                    .is_focused = !has_sinks,
                                    .has_sinks = has_sinks,
                                    .has_advisors = has_sinks || variant % 2 == 0,
                                    .cell_mask = NO_SCORE >> SPREAD_BITS << SPREAD_BITS,
                                    .enough = (Score)1 << (SCORE_BITS - COUNT_BITS)};
    unpack->board = context->board;
    unpack->steps_to_goal =
        board_steps_to(context->board, context->deadlocks[direction].direction->start, arena);
    unpack->any_sink = variant % 2 == 1;
    unpack->far = sink_distances[variant % G_N_ELEMENTS(sink_distances)];
    unpack->shuffles = variant % 5 >= 3;
    unpack->random = random_from_seed(variant);
    return unpack->steps_to_goal ? &unpack->heuristic : NULL;
}
