#include "base/memory.h"
#include "puzzlegames/random.h"
#include "sokoban/rules/deadlock.h"
#include "sokoban/rules/line.h"
#include "sokoban/rules/reverse.h"
#include "support/collections.h"
#include "support/small_levels.h"
#include "support/test.h"

#define ROOM "########|#------#|#-@$-.-#|#------#|#------#|########"

static const char *stops(const char *steps, bool reverse, LineStride stride, int direction)
{
    Text list = {0};
    const size_t end = direction > 0 ? strlen(steps) : 0;
    for (size_t place = strlen(steps) - end; place != end;) {
        place = line_next_stop(steps, reverse, place, stride, direction);
        text_addf(&list, "%zu ", place);
    }
    return until_test_ends(text_take(&list));
}

START_TEST(a_line_is_crossed_by_push_and_by_box)
{
    /* One box goes right twice and then down; another goes left. */
    const char *steps = "RRurDllLu";
    ck_assert_str_eq(stops(steps, false, BY_PUSH, 1), "1 2 5 8 9 ");
    ck_assert_str_eq(stops(steps, false, BY_PUSH, -1), "8 5 2 1 0 ");
    ck_assert_str_eq(stops(steps, false, BY_BOX, 1), "5 8 9 ");
    ck_assert_str_eq(stops(steps, false, BY_BOX, -1), "8 5 0 ");
    ck_assert_str_eq(stops("eeLLdrDrrU", true, BY_BOX, 1), "7 10 ");
    ck_assert_uint_eq(line_place_of_move("eeLLd", 1), 3);
    ck_assert_uint_eq(line_count("eeLLd", 5).moves, 3);
}
END_TEST

START_TEST(a_solution_is_rejoined_at_its_latest_point)
{
    const Level level = level_of(ROOM);
    const Level board = level_of("########|#--@---#|#---$.-#|#------#|#------#|########");
    const Level lost = level_of("########|#$-@---#|#----.-#|#------#|#------#|########");
    g_auto(Text) rest = {0};
    ck_assert(!line_rejoin(&level, "RR", &lost, &rest));
    ck_assert(line_rejoin(&level, "RurrdLulldRR", &board, &rest));
    ck_assert_str_eq(text_string(&rest), "dR");
}
END_TEST

START_TEST(pulls_meet_the_start_or_a_forward_line)
{
    const Level level = level_of(ROOM);
    Game *game = reverse_game_new(&level, NULL);
    g_auto(Text) solution = {0};
    ck_assert(game_play(game, "eee", NULL) && !reverse_has_landed(game));
    ck_assert(game_play(game, "wL", NULL) && !reverse_meet(game, "", &solution));
    ck_assert(reverse_meet(game, "lrRu", &solution));
    ck_assert(game_play(game, "Luu", NULL) == false && game_play(game, "Lu", NULL));
    ck_assert(reverse_meet(game, "", &solution));
    ck_assert_str_eq(text_string(&solution), "lrRR"
                                             "RR");
    game_free(game);
}
END_TEST

/* Pulls at random, and takes where the boxes end for the start of a new level. */
START_TEST(any_pulls_make_a_forward_solution)
{
    Random random = random_from_seed((uint64_t)_i);
    Level level = small_level((uint64_t)_i);
    Game *game = reverse_game_new(&level, NULL);
    while (!reverse_has_landed(game))
        game_play(game, (const char[]){"wnes"[random_below(&random, 4)], '\0'}, NULL);
    const int landing = sokoban_player(sokoban_of(game));
    g_auto(Text) steps = {0};
    for (int i = 0; i < 200; i++) {
        const char step[] = {"lurdLURD"[random_below(&random, 8)], '\0'};
        if (game_play(game, step, NULL))
            text_add(&steps, step);
    }
    const Level *pulled = sokoban_board(sokoban_of(game));
    for (int i = 0; i < level.width * level.height; i++)
        level.squares[i] = (level.squares[i] & (SQUARE_WALL | SQUARE_GOAL)) |
                           (pulled->squares[i] & (SQUARE_BOX | SQUARE_PLAYER));
    game_free(game);
    game = reverse_game_new(&level, NULL);
    for (int at = level_player(&level); at != landing; at = sokoban_player(sokoban_of(game))) {
        const int across = landing % level.width - at % level.width;
        game_play(game, across < 0 ? "w" : across > 0 ? "e" : landing < at ? "n" : "s", NULL);
    }
    line_play(game, text_string(&steps));
    g_auto(Text) solution = {0};
    const bool met = reverse_meet(game, "", &solution);
    ck_assert_int_eq(met, sokoban_pushes(sokoban_of(game)) > 0);
    SokobanReplay replay;
    ck_assert(sokoban_replay(&level, text_string(&solution), &replay, NULL, NULL));
    ck_assert_int_eq(replay.solved, met);
    game_free(game);
    level_free(&level);
}
END_TEST

START_TEST(dead_squares_are_those_without_a_way_to_a_goal)
{
    const Level level = level_of("######|#@$-.#|#----#|######");
    bool dead[24];
    char marks[25] = {0};
    board_mark_dead_squares(&level, dead);
    for (int i = 0; i < 24; i++)
        marks[i] = dead[i] ? 'x' : '-';
    ck_assert_str_eq(marks, "-------x-----xxxx-------");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_line_is_crossed_by_push_and_by_box);
    tcase_add_test(tests, a_solution_is_rejoined_at_its_latest_point);
    tcase_add_test(tests, pulls_meet_the_start_or_a_forward_line);
    tcase_add_loop_test(tests, any_pulls_make_a_forward_solution, 0, 100);
    tcase_add_test(tests, dead_squares_are_those_without_a_way_to_a_goal);
}
