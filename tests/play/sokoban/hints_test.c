#include "base/memory.h"
#include "play/sokoban/hints.h"
#include "puzzlegames/sokoban.h"
#include "support/test.h"

#include <glib.h>

/* Once the box is in the mouth of the corridor, the player cannot get behind it. */
#define TRAP "#######|#-----####|#.@$-----#|#-----####|#######"

static Game *game_after(const char *rows, const char *steps)
{
    Game *game = game_new(&sokoban_rules, rows, NULL);
    for (; *steps; steps++)
        ck_assert(game_play(game, (const char[]){*steps, '\0'}, NULL));
    return game;
}

static const char *identity_after(const char *steps)
{
    Game *game = game_after(TRAP, steps);
    Text identity = {0};
    sokoban_hints_identify(game, &identity);
    game_free(game);
    return until_test_ends(text_take(&identity));
}

START_TEST(only_a_push_changes_a_position_for_the_plan)
{
    ck_assert_str_eq(identity_after(""), identity_after("urrd"));
    ck_assert_str_ne(identity_after(""), identity_after("rl"));
}
END_TEST

START_TEST(a_plan_holds_wherever_the_player_has_walked)
{
    Budget budget;
    Plan plan = {0};
    budget_start(&budget, BUDGET_CPU_TIME, 60, MEBIBYTES(64));
    sokoban_hints_search(TRAP, &budget, &plan);
    ck_assert_int_eq(plan.verdict, PLAN_FOUND);

    Game *game = game_after(TRAP, "drrr");
    for (int i = 0; i < plan_length(&plan); i++) {
        const Level *board = sokoban_board(sokoban_of(game));
        ck_assert(board->squares[sokoban_hints_push(board, plan_move(&plan, i)).box] & SQUARE_BOX);
        ck_assert(game_play(game, plan_move(&plan, i), NULL));
        ck_assert_int_eq((int)sokoban_pushes(sokoban_of(game)), i + 1);
    }
    ck_assert(game_is_won(game));
    game_free(game);
    plan_free(&plan);
}
END_TEST

static const struct {
    const char *rows;
    const char *steps;
    PlanVerdict verdict;
    size_t played;
} lost_games[] = {
    {TRAP, "RudRRRll", PLAN_FOUND, 3},
    {TRAP, "RdrU", PLAN_FOUND, 3},
    {"########|#.@$---#|########", "RR", PLAN_LOST, 0},
};

START_TEST(looking_back_stops_before_the_fatal_push)
{
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, 60, MEBIBYTES(64));
    Game *game = game_after(lost_games[_i].rows, lost_games[_i].steps);
    ck_assert_int_eq(sokoban_hints_backtrack(game, &budget), lost_games[_i].verdict);
    ck_assert_uint_eq(game_history_played(game), lost_games[_i].played);
    game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, only_a_push_changes_a_position_for_the_plan);
    tcase_add_test(tests, a_plan_holds_wherever_the_player_has_walked);
    tcase_add_loop_test(tests, looking_back_stops_before_the_fatal_push, 0,
                        G_N_ELEMENTS(lost_games));
}
