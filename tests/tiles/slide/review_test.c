#include "base/memory.h"
#include "support/permutations.h"
#include "support/slide_oracle.h"
#include "support/test.h"
#include "tiles/slide/board_text.h"
#include "tiles/slide/review.h"

START_TEST(a_move_is_marked_just_when_it_leads_away_from_the_goal)
{
    SlideBoard start = slide_board_from("123/450");
    const uint8_t *distances = slide_oracle(&start);
    Random random = random_from_seed(2);
    for (int deal = 0; deal < 20; deal++) {
        slide_board_shuffle(&start, &random);
        SlideBoard board = start;
        g_auto(Text) steps = {0};
        while (steps.length < 30 && !slide_board_is_won(&board)) {
            const char step = "UDLR"[random_below(&random, 4)];
            if (slide_board_step(&board, step))
                text_add_char(&steps, step);
        }
        Budget budget;
        budget_start(&budget, BUDGET_CPU_TIME, 1000, MEBIBYTES(32));
        const SlideReview review = slide_review(&start, steps.bytes, NULL, &budget);
        ck_assert(review.shortest &&
                  review.fewest == distances[permutation_number(start.tiles, 6)]);
        board = start;
        for (size_t i = 0; i < steps.length; i++) {
            const int before = distances[permutation_number(board.tiles, 6)];
            SlideBoard other = board;
            slide_board_step(&board, steps.bytes[i]);
            ck_assert((review.better[i] != ' ') ==
                      (distances[permutation_number(board.tiles, 6)] > before));
            if (slide_board_step(&other, review.better[i]))
                ck_assert_int_eq(distances[permutation_number(other.tiles, 6)], before - 1);
        }
        g_free(review.better);
    }
}
END_TEST

START_TEST(moves_with_counts_are_read_and_written)
{
    g_auto(Text) steps = {0};
    g_auto(Text) text = {0};
    Error error;
    ck_assert(slide_steps_read(" r2 D,L\nU3\n", &steps, &error));
    ck_assert_str_eq(steps.bytes, "RRDLUUU");
    slide_steps_write(steps.bytes, &text);
    ck_assert_str_eq(text.bytes, "R2DLU3");
    ck_assert(!slide_steps_read("R99999999999", &steps, &error));
    ck_assert_contains(error.message, "from 1 to 9");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_move_is_marked_just_when_it_leads_away_from_the_goal);
    tcase_add_test(tests, moves_with_counts_are_read_and_written);
}
