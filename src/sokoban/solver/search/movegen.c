#include "sokoban/solver/search/movegen.h"

#include "sokoban/solver/deadlock/corral.h"

#include <string.h>

enum { MOST_TRIES = 8 }; /* for one advisor */
enum { NEARBY_BOXES = 4 };

/* With more boxes times floor than this, listing every square that each can reach takes too long.
 */
enum { MOST_MACRO_MOVES = 200000, HOP_STATES = 24 };

static void find_components(MoveGenerator *generator)
{
    const Board *board = generator->board;
    Word component[MAX_WORDS];
    FOR_EACH_SQUARE (first, generator->tree->direction->live, board->words) {
        if (generator->component[first] || generator->limits->stopped)
            continue;
        box_reach_component(generator->box_reach, first, component);
        limits_spend(generator->limits, 10 * board->squares);
        FOR_EACH_SQUARE (square, component, board->words)
            generator->component[square] = (Square)first;
    }
}

MoveGenerator *movegen_new(const SearchTree *tree, bool explores, Arena *arena)
{
    const Board *board = tree->direction->board;
    MoveGenerator *generator = ARENA_NEW(arena, MoveGenerator, 1);
    if (!generator)
        return NULL;
    generator->tree = tree;
    generator->explores = explores;
    generator->board = board;
    generator->limits = tree->table.limits;
    generator->box_reach = box_reach_new(board, arena);
    generator->component = ARENA_NEW(arena, Square, board->squares);
    generator->groups = ARENA_NEW(arena, MoveGroup, board->box_count);
    if (!generator->groups)
        return NULL;
    if (explores)
        find_components(generator);
    generator->hops = !tree->has_sinks &&
                      board->box_count > MOST_MACRO_MOVES / set_count(board->floor, board->words);
    if (generator->hops)
        box_reach_limit(generator->box_reach, HOP_STATES);
    return generator;
}

void movegen_free(MoveGenerator *generator)
{
    if (generator)
        bounded_array_free(&generator->candidates, generator->limits);
}

/* Whether, among `boxes`, one that is in the position in hand can be moved from a new side. */
static bool has_new_moves(const MoveGenerator *generator, const Word *boxes, const Word *reach)
{
    const SearchDirection *direction = generator->tree->direction;
    Movable movable;
    search_direction_movable(direction, boxes, reach, &movable);
    Word gained = 0;
    for (int side = 0; side < SIDES; side++)
        FOR_EACH_WORD (i, direction->board->words)
            gained |= movable.from_side[side][i] & ~generator->movable.from_side[side][i] &
                      generator->position->boxes[i];
    return gained != 0;
}

static bool hides_moves(const MoveGenerator *generator, int box, bool joins_regions)
{
    const Board *board = generator->board;
    Word boxes[MAX_WORDS];
    Word reach[MAX_WORDS];
    set_copy(boxes, generator->position->boxes, board->words);
    set_remove(boxes, box);
    set_copy(reach, generator->position->reach, board->words);
    set_add(reach, box);
    if (joins_regions) {
        Word open[MAX_WORDS];
        set_minus(open, board->floor, boxes, board->words);
        board_flood(board, open, reach);
    }
    return has_new_moves(generator, boxes, reach);
}

static void list_moves(MoveGenerator *generator, int box, const Word *allowed)
{
    const SearchDirection *direction = generator->tree->direction;
    SearchLimits *limits = generator->limits;
    box_reach_lift(generator->box_reach, box);
    box_reach_start(generator->box_reach, box,
                    sides_within(direction->board, box, generator->position->reach));
    const BoxPaths paths = box_reach_explore(generator->box_reach, direction->pulls, allowed);
    const BoxState *start = &paths.states[0];
    const Connectivity connectivity = {generator->connectivity.regions - start->regions_gained,
                                       generator->connectivity.loops_cut - start->loops_cut};
    const MoveGroup group = {box, connectivity,
                             generator->explores &&
                                 hides_moves(generator, box, start->regions_gained > 0),
                             (int)generator->candidates.count, paths.count - 1};
    limits_spend(limits, 150 + 40 * direction->board->words + 45 * paths.count);
    Candidate *candidate =
        bounded_array_add(&generator->candidates, limits, (size_t)group.count, sizeof *candidate);
    if (!candidate)
        return;
    generator->groups[generator->group_count++] = group;
    for (const BoxState *state = start + 1; state < start + paths.count; state++)
        *candidate++ = (Candidate){.move = {(Square)box, state->square, state->side, false},
                                   .pushes = (uint16_t)state->pushes,
                                   .connectivity = {connectivity.regions + state->regions_gained,
                                                    connectivity.loops_cut + state->loops_cut}};
}

/* Keeps the few boxes that are nearest to either end of the last move. */
static void keep_nearby(const Board *board, const Link *last, Word *boxes)
{
    Word near[MAX_WORDS];
    Word beside[MAX_WORDS];
    set_clear(near, board->words);
    set_add(near, last->from);
    set_add(near, last->to);
    while (set_count_common(near, boxes, board->words) < NEARBY_BOXES) {
        board_beside(board, near, beside);
        FOR_EACH_WORD (i, board->words)
            near[i] |= beside[i] & board->floor[i];
    }
    set_common(boxes, boxes, near, board->words);
}

void movegen_generate(MoveGenerator *generator, const Position *position, bool nearby)
{
    const SearchTree *tree = generator->tree;
    const Board *board = tree->direction->board;
    box_reach_arrange(generator->box_reach, position->boxes);
    generator->position = position;
    generator->connectivity = box_reach_connectivity(generator->box_reach);
    generator->group_count = 0;
    generator->candidates.count = 0;
    limits_spend(generator->limits, 40 * board->box_count + 150 * board->words);

    Word movable[MAX_WORDS];
    search_direction_movable(tree->direction, position->boxes, position->reach,
                             &generator->movable);
    set_copy(movable, generator->movable.any, board->words);
    generator->forced = corral_narrow(tree->direction, position->boxes, position->reach, movable);
    const Link *last = transposition_link(&tree->table, position->node);
    if (!generator->hops)
        set_remove(movable, last->to);
    generator->partial =
        nearby && last->parent != NO_NODE && set_count(movable, board->words) > 2 * NEARBY_BOXES;
    if (generator->partial)
        keep_nearby(board, last, movable);
    const Word *allowed = deadlock_free_squares(tree->deadlocks, position->boxes);
    FOR_EACH_SQUARE (box, movable, board->words)
        if (!generator->limits->stopped)
            list_moves(generator, box, allowed);
}

static bool uncovers_moves(const MoveGenerator *generator, MacroMove move)
{
    const Board *board = generator->board;
    Word boxes[MAX_WORDS];
    Word reach[MAX_WORDS];
    set_copy(boxes, generator->position->boxes, board->words);
    const int player = macro_move_play(board, move, boxes);
    board_reach(board, boxes, player, reach);
    limits_spend(generator->limits, 50 * board->words);
    return move.from != move.to && has_new_moves(generator, boxes, reach);
}

static Candidate *favourite(const MoveGenerator *generator, Advisor advisor)
{
    Candidate *candidates = movegen_candidates(generator);
    Candidate *best = NULL;
    uint64_t highest = NO_SCORE; /* more than any candidate without a vote */
    for (size_t i = 0; i < generator->candidates.count; i++) {
        const uint64_t votes = candidates[i].votes[advisor];
        const uint64_t merit = votes << SCORE_BITS | (NO_SCORE - candidates[i].score);
        if (merit > highest) {
            highest = merit;
            best = &candidates[i];
        }
    }
    generator->limits->effort += generator->candidates.count;
    return best;
}

Candidate *movegen_advice(MoveGenerator *generator, Advisor advisor)
{
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        Candidate *candidate = favourite(generator, advisor);
        if (!candidate)
            break;
        if (advisor == EXPLORER && !uncovers_moves(generator, candidate->move))
            candidate->votes[advisor] = 0;
        else if (tree_move_loses(generator->tree, generator->position->node, candidate->move))
            memset(candidate->votes, 0, sizeof candidate->votes);
        else
            return candidate;
    }
    return NULL;
}
