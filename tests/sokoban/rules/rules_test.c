#include "puzzlegames/random.h"
#include "puzzlegames/sokoban.h"
#include "support/test.h"

static const char *position_of(const Game *game)
{
    Text position = {0};
    game_write_position(game, &position);
    return until_test_ends(text_take(&position));
}

static Game *game_on(const char *rows)
{
    Error error;
    Game *game = game_new(&sokoban_rules, rows, &error);
    ck_assert_msg(game, "%s", error.message);
    return game;
}

static const struct {
    const char *rows;
    const char *steps;
    const char *spelled;
    bool solved;
    size_t pushes;
    const char *problem;
} replays[] = {
    {"#####|#@$.#|#####", "r", "R", true, 1, NULL},
    {"######|#----#|#+$--#|######", "URRDl", "urrdL", true, 1, NULL},
    {"#######|#-----#|#.@$--#|#######", "l", "l", false, 0, NULL},
    {"#######|#-----#|#.@$--#|#######", "urrdLL", "urrdLL", true, 2, NULL},
    {"#######|#-----#|#-@*--#|#-----#|#######", "", "", false, 0, NULL},
    {"#######|#-----#|#-@*--#|#-----#|#######", "l", "l", false, 0, NULL},
    {"#######|#-----#|#-@*--#|#-----#|#######", "RurrdL", "RurrdL", true, 2, NULL},
    {"######|#@-$.#|######", "r", "r", false, 0, NULL},
    {"#####|#@$.#|#####", "U", "", false, 0, "move 1 is illegal: 'U' walks into a wall"},
    {"#####|#@$.#|#####", "RR", "R", false, 1, "move 2 is illegal: 'R' pushes a box into a wall"},
    {"#######|#@$*-.#|#######", "r", "", false, 0, "into another box"},
    {"#####|#@$.#|#####", "x", "", false, 0, "'x' is not l, u, r or d"},
    {"#####|#@$.|#####", "r", "", false, 0, "open"},
    {"#####|#-$.#|#####", "r", "", false, 0, "no player"},
    {"######|#@$$.#|######", "", "", false, 0, "2 boxes but 1 goal"},
    {"#####|#@--#|#####", "", "", false, 0, "no box"},
};

START_TEST(a_replay_counts_from_the_board)
{
    Level level;
    SokobanReplay replay;
    Text spelled = {0};
    Error error;
    ck_assert(level_read(replays[_i].rows, &level, NULL));
    const bool legal = sokoban_replay(&level, replays[_i].steps, &replay, &spelled, &error);
    ck_assert(legal == !replays[_i].problem);
    if (!legal)
        ck_assert_contains(error.message, replays[_i].problem);
    ck_assert_str_eq(text_string(&spelled), replays[_i].spelled);
    ck_assert(replay.solved == replays[_i].solved);
    ck_assert_uint_eq(replay.moves, spelled.length);
    ck_assert_uint_eq(replay.pushes, replays[_i].pushes);
    text_free(&spelled);
    level_free(&level);
}
END_TEST

START_TEST(the_goal_shows_once_the_player_steps_off)
{
    Game *game = game_on("######|#----#|#+$--#|######");
    ck_assert(game_play(game, "u", NULL));
    ck_assert_str_eq(position_of(game), "######|#@---#|#.$--#|######");
    game_free(game);
}
END_TEST

START_TEST(a_blocked_move_changes_nothing)
{
    const char *const rows[] = {"#######|#@$$..#|#######", "#######|#@$*-.#|#######",
                                "########|#@$-$..#|########"};
    Game *game = game_on(rows[_i]);
    ck_assert(!game_play(game, "rr", NULL));
    ck_assert_str_eq(position_of(game), rows[_i]);
    ck_assert_uint_eq(sokoban_moves(sokoban_of(game)), 0);
    ck_assert_uint_eq(sokoban_pushes(sokoban_of(game)), 0);
    ck_assert(!game_undo(game));
    game_free(game);
}
END_TEST

START_TEST(a_move_ends_at_the_win)
{
    Game *game = game_on("#######|#@-$.-#|#######");
    ck_assert(game_play(game, "rrr", NULL));
    ck_assert(game_is_won(game));
    ck_assert_str_eq(game_history_entry(game, 0), "rR");
    ck_assert(!game_play(game, "l", NULL));
    game_free(game);
}
END_TEST

START_TEST(a_move_may_begin_with_a_walk_to_a_square)
{
    Game *game = game_on("######|#----#|#+$--#|######");
    const char *const refused[] = {"@0", "@13", "@14", "@24", "@99999999999999999999", "@", "@15d"};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
        ck_assert(!game_play(game, refused[i], NULL));
    ck_assert(game_play(game, "@15l", NULL));
    ck_assert_str_eq(game_history_entry(game, 0), "urrdL");

    Level before = sokoban_board_before(sokoban_of(game), "dL");
    ck_assert_int_eq(level_player(&before), 9);
    ck_assert_int_eq(before.squares[14], SQUARE_BOX);
    level_free(&before);
    game_free(game);
}
END_TEST

START_TEST(undo_retraces_any_walk)
{
    enum { STEPS = 200 };
    Game *game = game_on("########|#------#|#-$-*--#|#--@$.-#|#-.#---#|#------#|########");
    Random random = random_from_seed((uint64_t)_i);
    const char *positions[STEPS];
    int played = 0;
    while (played < STEPS && !game_is_won(game)) {
        const char move[] = {"lurd"[random_below(&random, 4)], "lurd"[random_below(&random, 4)], 0};
        positions[played] = position_of(game);
        played += game_play(game, move, NULL);
        const Sokoban *sokoban = sokoban_of(game);
        ck_assert_int_eq(sokoban_boxes_on_goals(sokoban),
                         level_count(sokoban_board(sokoban), SQUARE_BOX | SQUARE_GOAL));
    }
    while (game_undo(game))
        ck_assert_str_eq(position_of(game), positions[--played]);
    ck_assert_uint_eq(sokoban_moves(sokoban_of(game)) + sokoban_pushes(sokoban_of(game)), 0);
    game_free(game);
}
END_TEST

START_TEST(legal_moves_are_listed_in_standard_spelling)
{
    Game *game = game_on("######|#----#|#+$--#|######");
    Text moves = {0};
    game_list_moves(game, &moves);
    ck_assert_str_eq(text_string(&moves), "u\nR\n");
    text_free(&moves);
    game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_replay_counts_from_the_board, 0, sizeof replays / sizeof *replays);
    tcase_add_test(tests, the_goal_shows_once_the_player_steps_off);
    tcase_add_loop_test(tests, a_blocked_move_changes_nothing, 0, 3);
    tcase_add_test(tests, a_move_ends_at_the_win);
    tcase_add_test(tests, a_move_may_begin_with_a_walk_to_a_square);
    tcase_add_loop_test(tests, undo_retraces_any_walk, 0, 5);
    tcase_add_test(tests, legal_moves_are_listed_in_standard_spelling);
}
