#include "sokoban/solver/itinerary.h"

static bool route_is_open(const Itinerary *itinerary, const Leg *leg, const Word *boxes)
{
    int player = leg->start;
    for (int i = 0; i < leg->length; i++) {
        const char letter = itinerary->steps.bytes[leg->first_step + (size_t)i];
        const int step = itinerary->board->step[step_side(letter)];
        player += step;
        const int entered = step_is_push(letter) ? player + step : player;
        if (entered != leg->from && set_has(boxes, entered))
            return false;
    }
    return true;
}

/* Returns the player's square. */
static int push(Itinerary *itinerary, int player, int box, int side)
{
    const int step = itinerary->board->step[side];
    if (player != box + step) {
        walks_set_box(&itinerary->walks, box, true);
        walks_measure(&itinerary->walks, player, box + step);
        itinerary->effort += 8 * (Effort)itinerary->walks.queued;
        walks_write(&itinerary->walks, box + step, WALK_ANY_WAY, &itinerary->steps);
        walks_set_box(&itinerary->walks, box, false);
    }
    text_add_char(&itinerary->steps, PUSH_STEPS[opposite(side)]);
    return box;
}

/* Fills `path` with the sides to push from, last first. Returns how many, or 0 if there is no way.
 */
static int find_path(Itinerary *itinerary, const Leg *leg, const Word *boxes, int player)
{
    const Board *board = itinerary->board;
    Word reach[MAX_WORDS];
    board_reach(board, boxes, player, reach);
    itinerary->effort += 60 * (Effort)board->words;
    const unsigned first_sides = sides_within(board, leg->from, reach);
    if (!first_sides)
        return 0;
    for (int side = 0; side < SIDES; side++) {
        itinerary->path[0] = side;
        if (leg->to == leg->from - board->step[side] && (first_sides & leg->sides) >> side & 1)
            return 1;
    }
    box_reach_arrange(itinerary->box_reach, boxes);
    box_reach_lift(itinerary->box_reach, leg->from);
    box_reach_start(itinerary->box_reach, leg->from, first_sides);
    const BoxPaths paths = box_reach_explore(itinerary->box_reach, false, board->floor);
    itinerary->effort += (Effort)(40 * board->box_count + 15 * paths.count);
    const BoxState *state = paths.states;
    while (state->square != leg->to || !(state->sides & leg->sides) || state->pushes == 0)
        if (++state == paths.states + paths.count)
            return 0;
    int pushes = 0;
    for (; state->previous >= 0; state = &paths.states[state->previous])
        itinerary->path[pushes++] = state->side;
    return pushes;
}

static void place_others(Itinerary *itinerary, const Word *boxes, int moving, bool present)
{
    FOR_EACH_SQUARE (box, boxes, itinerary->board->words)
        walks_set_box(&itinerary->walks, box, present && box != moving);
}

static bool find_route(Itinerary *itinerary, Leg *leg, const Word *boxes, int player)
{
    const int pushes = find_path(itinerary, leg, boxes, player);
    if (pushes == 0)
        return false;
    leg->start = (Square)player;
    leg->first_step = itinerary->steps.length;
    place_others(itinerary, boxes, leg->from, true);
    for (int i = pushes - 1, box = leg->from; i >= 0; i--) {
        player = push(itinerary, player, box, itinerary->path[i]);
        box -= itinerary->board->step[itinerary->path[i]];
    }
    place_others(itinerary, boxes, leg->from, false);
    leg->end = (Square)player;
    leg->pushes = pushes;
    leg->length = (int)(itinerary->steps.length - leg->first_step);
    return true;
}

bool itinerary_play(Itinerary *itinerary, Leg *leg, Word *boxes, int player)
{
    itinerary->effort += 20 + 3 * (Effort)leg->length;
    if (!set_has(boxes, leg->from) || (leg->to != leg->from && set_has(boxes, leg->to)))
        return false;
    const bool routed = leg->start == player && route_is_open(itinerary, leg, boxes);
    if (!routed && !find_route(itinerary, leg, boxes, player))
        return false;
    set_remove(boxes, leg->from);
    set_add(boxes, leg->to);
    return true;
}

static void list_legs(Itinerary *itinerary, const SolutionMove *moves, size_t count)
{
    const Board *board = itinerary->board;
    Word boxes[MAX_WORDS];
    Word reach[MAX_WORDS];
    set_copy(boxes, board->boxes, board->words);
    for (size_t i = 0; i < count; i++) {
        const int from = moves[i].from;
        while (i + 1 < count && moves[i + 1].from == moves[i].to && moves[i + 1].to != from)
            i++;
        Leg leg = {.from = (Square)from, .to = moves[i].to};
        set_remove(boxes, leg.from);
        set_add(boxes, leg.to);
        board_reach(board, boxes, moves[i].player, reach);
        leg.sides = (uint8_t)sides_within(board, leg.to, reach);
        itinerary->legs[itinerary->count++] = leg;
    }
}

bool itinerary_init(Itinerary *itinerary, const Board *board, const SolutionMove *moves,
                    size_t count, Arena *arena)
{
    *itinerary = (Itinerary){.board = board};
    itinerary->legs = ARENA_NEW(arena, Leg, count);
    itinerary->box_reach = box_reach_new(board, arena);
    itinerary->path = ARENA_NEW(arena, int, SIDES * board->squares);
    const Floor floor = {board->squares, ARENA_NEW(arena, Neighbours, board->squares)};
    if (!floor.squares)
        return false;
    FOR_EACH_SQUARE (square, board->floor, board->words)
        for (int side = 0; side < SIDES; side++)
            if (set_has(board->floor, square + board->step[side]))
                floor.squares[square].next[side] = (Square)(square + board->step[side]);
    itinerary->walks = walks_new(floor);
    list_legs(itinerary, moves, count);

    Word boxes[MAX_WORDS];
    set_copy(boxes, board->boxes, board->words);
    for (int i = 0; i < itinerary->count; i++)
        itinerary_play(itinerary, &itinerary->legs[i], boxes,
                       i > 0 && itinerary->legs[i - 1].end ? itinerary->legs[i - 1].end
                                                           : board->player);
    return true;
}

void itinerary_free(Itinerary *itinerary)
{
    walks_free(&itinerary->walks);
    text_free(&itinerary->steps);
}
