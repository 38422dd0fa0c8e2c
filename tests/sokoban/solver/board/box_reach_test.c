#include "sokoban/solver/board/box_reach.h"
#include "support/small_levels.h"
#include "support/test.h"

static int count_regions(const Board *board, const Word *boxes)
{
    Word rest[MAX_WORDS];
    Word region[MAX_WORDS];
    int regions = 0;
    set_minus(rest, board->floor, boxes, board->words);
    while (board_take_region(board, rest, region))
        regions++;
    return regions;
}

static void check_paths(const Board *board, BoxReach *box_reach, int box, bool pulls,
                        unsigned sides)
{
    Word boxes[MAX_WORDS];
    Word reach[MAX_WORDS];
    set_copy(boxes, board->boxes, board->words);
    set_remove(boxes, box);
    const int regions = count_regions(board, boxes);
    Word before[MAX_WORDS];
    Word updated[MAX_WORDS];
    board_reach(board, board->boxes, board->player, before);
    box_reach_lift(box_reach, box);
    box_reach_start(box_reach, box, sides);
    const BoxPaths paths = box_reach_explore(box_reach, pulls, board->floor);
    for (const BoxState *state = paths.states; state < paths.states + paths.count; state++) {
        set_add(boxes, state->square);
        board_reach(board, boxes, state->square + board->step[state->side], reach);
        if (state->sides != sides_within(board, state->square, reach) ||
            regions + state->regions_gained != count_regions(board, boxes))
            ck_abort_msg("box reachability is wrong about square %d", state->square);
        board_reach_after(board, boxes, state->square + board->step[state->side], before, box,
                          state->square, updated);
        if (sides != ALL_SIDES && !set_equal(updated, reach, board->words))
            ck_abort_msg("the updated reach is wrong with the box on square %d", state->square);
        set_remove(boxes, state->square);
    }
}

START_TEST(box_reachability_agrees_with_flooding)
{
    for (uint64_t seed = 0; seed < 1000; seed++) {
        Level level = small_level(seed);
        Board board;
        board_init(&board, &level);
        SearchLimits limits = {.memory_left = SIZE_MAX};
        Arena arena = {.limits = &limits};
        BoxReach *box_reach = box_reach_new(&board, &arena);
        box_reach_arrange(box_reach, board.boxes);
        ck_assert_int_eq(box_reach_connectivity(box_reach).regions,
                         count_regions(&board, board.boxes));
        Word reach[MAX_WORDS];
        board_reach(&board, board.boxes, board.player, reach);
        FOR_EACH_SQUARE (box, board.boxes, board.words) {
            check_paths(&board, box_reach, box, seed % 2, ALL_SIDES);
            check_paths(&board, box_reach, box, seed % 2, sides_within(&board, box, reach));
        }
        arena_clear(&arena);
        board_free(&board);
        level_free(&level);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, box_reachability_agrees_with_flooding);
}
