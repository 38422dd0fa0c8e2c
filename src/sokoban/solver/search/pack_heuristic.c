#include "sokoban/solver/search/pack_heuristic.h"

#include <glib.h>
#include <limits.h>

enum {
    UNDONE_BITS = 10,
    REGION_BITS = 7,
    LOOP_BITS = 6,
    DOOMED_BITS = 7,
    HOTSPOT_BITS = 7,
    SPREAD_BITS = 15
};
_Static_assert(UNDONE_BITS + REGION_BITS + LOOP_BITS + DOOMED_BITS + HOTSPOT_BITS + SPREAD_BITS <=
                   SCORE_BITS,
               "the features must fit in a score");

typedef struct {
    int undone; /* stages to go, plus the boxes that the first one lacks */
    Connectivity connectivity;
    int doomed;
    int hotspots;
    int spread; /* the boxes' steps from the goals */
} Features;

/* A stage that the boxes fulfil, or nearly. */
typedef struct {
    int stage;
    int missing; /* the one square that lacks a box, or 0 */
} Prospect;

typedef struct {
    Heuristic heuristic;
    const Board *board;
    const Hotspots *hotspots;
    PackingPlan plan;
    Square *steps_to_goal;
    int spread_sign; /* 1 keeps the waiting boxes away from the goals, and -1 brings them near */

    /* Of the position in hand. */
    Prospect *prospects;
    int prospect_count;
    Features now;
    Word hot_once[MAX_WORDS]; /* the squares that block one box or more, and two or more */
    Word hot_twice[MAX_WORDS];

    /* Of that position with one box lifted. */
    Word boxes[MAX_WORDS];
    Word hot[MAX_WORDS];
    Word cold_boxes[MAX_WORDS];
    Features lifted;
    uint16_t *undone_with; /* by square: if the box lands there; valid where marked below */
    Word advances[MAX_WORDS];
} Pack;

static Score score_of(const Pack *pack, Features features)
{
    Score score = score_then(0, UNDONE_BITS, features.undone);
    score = score_then(score, REGION_BITS, features.connectivity.regions);
    score = score_then(score, LOOP_BITS, features.connectivity.loops_cut);
    score = score_then(score, DOOMED_BITS, features.doomed);
    score = score_then(score, HOTSPOT_BITS, features.hotspots);
    return score_then(score, SPREAD_BITS,
                      (1 << SPREAD_BITS) / 2 - features.spread * pack->spread_sign);
}

static const Stage *stage_at(const Pack *pack, int undone)
{
    return &pack->plan.stages[MAX(0, pack->plan.count - 1 - undone)];
}

static void find_prospects(Pack *pack, const Word *boxes)
{
    const int words = pack->board->words;
    Word missing[MAX_WORDS];
    pack->prospect_count = 0;
    for (int stage = 0; stage < pack->plan.count; stage++) {
        set_minus(missing, pack->plan.stages[stage].boxes, boxes, words);
        const int first = set_first(missing, words);
        if (first < 0 || set_next(missing, words, first + 1) < 0)
            pack->prospects[pack->prospect_count++] = (Prospect){stage, MAX(first, 0)};
    }
}

static void note_advance(Pack *pack, int square, int undone)
{
    set_add(pack->advances, square);
    pack->undone_with[square] = (uint16_t)undone;
}

/* How much is undone without the box on `lifted`, and where it could land to improve on that. */
static int find_advances(Pack *pack, int lifted)
{
    const int words = pack->board->words;
    const int last = pack->plan.count - 1;
    Word lacking[MAX_WORDS];
    set_minus(lacking, pack->plan.stages[0].boxes, pack->boxes, words);
    int undone = last + set_count(lacking, words);
    set_clear(pack->advances, words);
    FOR_EACH_SQUARE (square, lacking, words)
        note_advance(pack, square, undone - 1);
    for (int i = 0; i < pack->prospect_count; i++) {
        const Prospect prospect = pack->prospects[i];
        const bool needs_it = set_has(pack->plan.stages[prospect.stage].boxes, lifted);
        if (!needs_it && !prospect.missing)
            undone = last - prospect.stage;
        else if (!needs_it || !prospect.missing)
            note_advance(pack, needs_it ? lifted : prospect.missing, last - prospect.stage);
    }
    return undone;
}

static int count_doomed(const Pack *pack, int undone)
{
    return set_count_common(pack->boxes, stage_at(pack, undone)->doomed, pack->board->words);
}

/* Square 0 is a wall, so lifting that leaves the position as it is. */
static void lift_box(Pack *pack, const MoveGenerator *generator, int box, int spread)
{
    const int words = pack->board->words;
    const Word *blockers = hotspots_blockers(pack->hotspots, box);
    set_copy(pack->boxes, generator->position->boxes, words);
    set_remove(pack->boxes, box);
    FOR_EACH_WORD (i, words) {
        pack->hot[i] = pack->hot_twice[i] | (pack->hot_once[i] & ~blockers[i]);
        pack->cold_boxes[i] = pack->boxes[i] & ~pack->hot[i];
    }
    const int undone = find_advances(pack, box);
    pack->lifted = (Features){.undone = undone,
                              .connectivity = generator->connectivity,
                              .doomed = count_doomed(pack, undone),
                              .hotspots = set_count_common(pack->boxes, pack->hot, words),
                              .spread = spread - pack->steps_to_goal[box]};
}

static void take_up_position(Pack *pack, const MoveGenerator *generator)
{
    const int words = pack->board->words;
    int spread = 0;
    set_clear(pack->hot_once, words);
    set_clear(pack->hot_twice, words);
    FOR_EACH_SQUARE (box, generator->position->boxes, words) {
        const Word *blockers = hotspots_blockers(pack->hotspots, box);
        FOR_EACH_WORD (i, words) {
            pack->hot_twice[i] |= pack->hot_once[i] & blockers[i];
            pack->hot_once[i] |= blockers[i];
        }
        spread += pack->steps_to_goal[box];
    }
    find_prospects(pack, generator->position->boxes);
    lift_box(pack, generator, 0, spread);
    pack->now = pack->lifted;
}

static Features features_after(const Pack *pack, const Candidate *candidate)
{
    const int to = candidate->move.to;
    const Word *blockers = hotspots_blockers(pack->hotspots, to);
    Features after = pack->lifted;
    if (set_has(pack->advances, to) && pack->undone_with[to] < after.undone) {
        after.undone = pack->undone_with[to];
        after.doomed = count_doomed(pack, after.undone);
    }
    after.connectivity = candidate->connectivity;
    after.doomed += set_has(stage_at(pack, after.undone)->doomed, to);
    after.hotspots += set_has(pack->hot, to);
    if (set_meets(blockers, pack->cold_boxes, pack->board->words))
        after.hotspots += set_count_common(blockers, pack->cold_boxes, pack->board->words);
    after.spread += pack->steps_to_goal[to];
    return after;
}

/* For the advisors that clear a place: the nearer the box the better, and then the farther that it
 * goes. */
static uint16_t vote_to_clear(const Square *steps, MacroMove move)
{
    if (steps[move.to] <= steps[move.from])
        return 0;
    const int bits = VOTE_BITS / 2;
    const Score nearness = score_then(0, bits, (1 << bits) - 1 - steps[move.from]);
    return (uint16_t)score_then(nearness, bits, steps[move.to]);
}

static void vote(const Pack *pack, const MoveGenerator *generator, Candidate *candidate,
                 Features after)
{
    const Stage *stage = stage_at(pack, pack->now.undone);
    candidate->votes[PACKER] = after.undone < pack->now.undone;
    candidate->votes[UNBLOCKER] = after.hotspots < pack->now.hotspots;
    if (!movegen_keeps_connectivity(generator, candidate))
        return;
    candidate->votes[OPENER] = vote_to_clear(stage->steps_to_next, candidate->move);
    if (pack->now.doomed > 0 && after.doomed <= pack->now.doomed &&
        movegen_is_reversible(generator, candidate->move))
        candidate->votes[RESCUER] = vote_to_clear(stage->steps_to_doomed, candidate->move);
}

static Score rate(Heuristic *heuristic, MoveGenerator *generator)
{
    Pack *pack = (Pack *)heuristic;
    Candidate *candidates = movegen_candidates(generator);
    bool can_pack = false;
    take_up_position(pack, generator);
    for (const MoveGroup *group = generator->groups;
         group < generator->groups + generator->group_count; group++) {
        lift_box(pack, generator, group->box, pack->now.spread);
        for (int i = group->first; i < group->first + group->count; i++) {
            const Features after = features_after(pack, &candidates[i]);
            candidates[i].score = score_of(pack, after);
            if (after.undone > pack->now.undone)
                continue;
            movegen_vote_for_connectivity(generator, group, &candidates[i]);
            vote(pack, generator, &candidates[i], after);
            can_pack |= after.undone < pack->now.undone;
        }
    }
    for (size_t i = 0; i < generator->candidates.count && can_pack; i++)
        candidates[i].votes[OPENER] = 0;
    return score_of(pack, pack->now);
}

/* Variants cycle through the choices with periods that share no factor, so every mix comes up. */
static bool cells_count_loops(unsigned variant)
{
    return variant % 4 < 2;
}

static bool is_focused(unsigned variant)
{
    return variant % 11 % 3 != 2;
}

static bool gathers_waiting_boxes(unsigned variant)
{
    return variant % 7 == 2 || variant % 7 == 5;
}

Heuristic *pack_heuristic(const Hotspots *hotspots, PackingPlan plan, unsigned variant,
                          Arena *arena)
{
    const Features in_cell = {
        .undone = INT_MAX,
        .connectivity = {.regions = INT_MAX, .loops_cut = cells_count_loops(variant) ? INT_MAX : 0},
        .doomed = INT_MAX};
    Pack *pack = ARENA_NEW(arena, Pack, 1);
    if (!pack)
        return NULL;
    pack->heuristic =
        (Heuristic){.rate = rate,
                    .direction = FORWARD,
                    .has_advisors = true,
                    .is_focused = is_focused(variant),

                    .cell_mask = score_of(pack, in_cell) >> SPREAD_BITS << SPREAD_BITS};
    const Board *board = pack->board = hotspots->board;
    pack->spread_sign = gathers_waiting_boxes(variant) ? -1 : 1;
    pack->hotspots = hotspots;
    pack->plan = plan;
    pack->steps_to_goal = board_steps_to(board, board->goals, arena);
    pack->prospects = ARENA_NEW(arena, Prospect, plan.count);
    pack->undone_with = ARENA_NEW(arena, uint16_t, board->squares);
    return pack->undone_with ? &pack->heuristic : NULL;
}
