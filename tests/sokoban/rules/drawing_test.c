#include "base/memory.h"
#include "puzzlegames/sokoban.h"
#include "sokoban/rules/drawing.h"
#include "support/collections.h"
#include "support/test.h"

static const char *rows(const Level *level)
{
    Text text = {0};
    level_write(level, &text);
    return until_test_ends(text_take(&text));
}

START_TEST(a_block_is_cut_filled_and_stamped)
{
    Level level = level_of(TINY_ROWS);
    g_auto(Level) block = drawing_part(&level, (Region){1, 1, 2, 2});
    ck_assert_str_eq(rows(&block), "@$|##");
    g_auto(Level) grown = drawing_stamped(&level, &block, 4, 2);
    ck_assert_str_eq(rows(&grown), "#####-|#-$.#-|####@$|----##");
    drawing_fill(&level, (Region){2, 0, 2, 2}, SQUARE_GOAL);
    ck_assert_str_eq(rows(&level), "##..#|#@..#|#####");
}
END_TEST

START_TEST(a_stamp_stops_at_the_limit)
{
    g_auto(Level) wide = level_new(LEVEL_MAX_SIDE, 3);
    const Level block = level_of(TINY_ROWS);
    g_auto(Level) result = drawing_stamped(&wide, &block, LEVEL_MAX_SIDE - _i, 1);
    ck_assert_int_eq(result.width, LEVEL_MAX_SIDE);
    ck_assert_int_eq(level_count(&result, SQUARE_WALL), 2 * _i + (_i > 0));
}
END_TEST

START_TEST(tidying_leaves_one_layer_of_wall)
{
    const Level level = level_of("-########|--###--*#|-#@$.####|-########|-########");
    g_auto(Level) tidy = {0};
    ck_assert(drawing_tidy(&level, &tidy, NULL));
    ck_assert_str_eq(rows(&tidy), TINY_ROWS);
    const Level open = level_of("#####|#@$.-|#####");
    ck_assert(!drawing_tidy(&open, &tidy, NULL));
}
END_TEST

static const char *const walks[][2] = {
    {"R", TINY_ROWS},
    {"RurD", "-####|##--#|#@$-#|###.#|--###"},
    {"rr", "no move is a push"},
    {"Rr", "move 2 runs into a box"},
    {"rL", "move 2 pushes where there can be no box"},
    {"Rx", "move 2 is not"},
};

START_TEST(a_level_is_built_from_its_solution)
{
    g_auto(Level) level = {0};
    Error error;
    SokobanReplay replay;
    if (!drawing_from_moves(walks[_i][0], &level, &error)) {
        ck_assert_contains(error.message, walks[_i][1]);
        return;
    }
    ck_assert_str_eq(rows(&level), walks[_i][1]);
    ck_assert(sokoban_replay(&level, walks[_i][0], &replay, NULL, NULL) && replay.solved);
}
END_TEST

START_TEST(moves_may_build_the_largest_level_but_no_larger)
{
    g_autofree char *steps = g_strnfill((size_t)(LEVEL_MAX_SIDE - 4 + _i), 'U');
    g_auto(Level) level = {0};
    ck_assert_int_eq(drawing_from_moves(steps, &level, NULL), !_i);
    ck_assert_int_eq(level.height, _i ? 0 : LEVEL_MAX_SIDE);
}
END_TEST

START_TEST(every_notation_is_turned)
{
    char moves[] = "[ull]2(uR)*d";
    drawing_turn_moves(moves, 1, false);
    ck_assert_str_eq(moves, "[ruu]2(rD)*l");
    drawing_turn_moves(moves, 0, true);
    ck_assert_str_eq(moves, "[luu]2(lD)*r");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_block_is_cut_filled_and_stamped);
    tcase_add_loop_test(tests, a_stamp_stops_at_the_limit, 0, 2);
    tcase_add_test(tests, tidying_leaves_one_layer_of_wall);
    tcase_add_loop_test(tests, a_level_is_built_from_its_solution, 0, G_N_ELEMENTS(walks));
    tcase_add_loop_test(tests, moves_may_build_the_largest_level_but_no_larger, 0, 2);
    tcase_add_test(tests, every_notation_is_turned);
}
