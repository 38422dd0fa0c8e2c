#include "support/checkers_positions.h"
#include "support/pane.h"
#include "support/test.h"

#include <glib.h>

#define SAVE "state/puzzlegames/saves/checkers"
#define ALMOST_HOME "D 0 1 2 3 4 5 6 7 8 17 "
#define A_IN_THE_MIDDLE "A 56 57 58 59 60 61 62 63 64 70 "

static void save_position(const char *players, const char *head, const char *pieces)
{
    scratch_file(SAVE, until_test_ends(g_strdup_printf(
                           "puzzlegames-save 1\ngame checkers\nstart %s\nmilliseconds 0\n"
                           "detail.players %s\ndetail.record test\nplayed 0\n",
                           position_text(head, pieces), players)));
}

static void repeat(Text *keys, const char *key, int times)
{
    for (int i = 0; i < times; i++)
        text_addf(keys, "%s ", key);
}

/* From wherever the cursor is: up to the tip, down to the row, and along it from the left. */
static void pick(Pane *pane, int hole)
{
    int first = hole;
    while (first > 0 && checkers_row(first - 1) == checkers_row(hole))
        first--;
    Text keys = {0};
    repeat(&keys, "Up", CHECKERS_ROWS - 1);
    repeat(&keys, "j", checkers_row(hole));
    repeat(&keys, "A", CHECKERS_COLUMNS / 2);
    repeat(&keys, "Right", hole - first);
    text_add(&keys, "Enter");
    pane_keys(pane, until_test_ends(text_take(&keys)));
}

static void move(Pane *pane, int from, int to)
{
    pick(pane, from);
    pick(pane, to);
}

/* At 80x24, with the board upright. */
static Spot spot_of(int hole)
{
    return (Spot){6 + (3 * checkers_column(hole) + 1) / 2, 2 + checkers_row(hole)};
}

static void click(Pane *pane, int hole)
{
    pane_click(pane, spot_of(hole).x, spot_of(hole).y);
}

static Pane *start_two_people(void)
{
    return pane_start(WORDS("checkers", "--players", "2"));
}

START_TEST(keys_win_a_whole_game_which_is_announced_once)
{
    static const int south[] = {115, 102, 89, 78, 68, 59, 49, 38, 27, 15, 6};
    static const int north[] = {6, 14, 26, 37, 47, 57, 66, 76, 87, 99};
    Pane *pane = start_two_people();
    for (int i = 0; i < 10; i++) {
        move(pane, south[i], south[i + 1]);
        if (i < 9)
            move(pane, north[i], north[i + 1]);
    }
    ck_assert_contains(pane_wait(pane, "Red wins"), "10 moves");
    pane_keys(pane, "Escape");
    pane_wait_gone(pane, "Red wins");
    pane_keys(pane, "Tab Enter Tab Enter v");
    const char *screen = pane_wait(pane, "The last move of Red");
    ck_assert_contains(screen, "Moves 19");
    ck_assert_contains(screen, "Best win in 10");
    pane_keys(pane, "u");
    pane_wait(pane, "Moves 18");
    pane_keys(pane, "y");
    ck_assert_ptr_null(strstr(pane_wait(pane, "Moves 19"), "Red wins"));
    pane_quit(pane);
}
END_TEST

START_TEST(a_chain_goes_in_one_or_hop_by_hop_and_belongs_to_one_marble)
{
    Pane *pane = start_two_people();
    move(pane, 115, 102);
    move(pane, 3, 14);
    pick(pane, 120);
    ck_assert_int_eq(count_of(pane_wait(pane, "ringed"), "○"), 2);
    pick(pane, 115);
    pane_wait(pane, "Hop on");
    pick(pane, 114);
    pane_wait(pane, "cannot get there");
    pane_keys(pane, "Escape");
    ck_assert_contains(pane_wait(pane, "Red: pick a marble"), "Moves 2");
    move(pane, 120, 115);
    pick(pane, 115);
    pane_wait(pane, "Moves 3");
    wait_for_file(scratch_path(SAVE), "move 120-115\n");
    pane_keys(pane, "u");
    move(pane, 120, 104);
    wait_for_file(scratch_path(SAVE), "move 120-115-104\n");
    ck_assert_int_eq(count_of(pane_wait(pane, "Blue: pick a marble"), "○"), 0);
    pane_quit(pane);
}
END_TEST

START_TEST(the_mouse_clicks_drags_and_asks_for_paths)
{
    Pane *pane = start_two_people();
    click(pane, 6);
    pane_wait(pane, "Pick a marble of Red");
    click(pane, 111);
    click(pane, 102);
    pane_wait(pane, "Blue to move");
    pane_drag(pane, (Spot[]){spot_of(9), spot_of(18)}, 2);
    pane_wait(pane, "Moves 2");
    pane_click_text(pane, "◆ Blue");
    pane_wait(pane, "The last move of Blue");
    pane_quit(pane);
    ck_assert_contains(content_of(scratch_path(SAVE)), "move 111-102\nmove 9-18\n");
}
END_TEST

START_TEST(a_turned_board_takes_clicks_where_it_shows_the_holes)
{
    Pane *pane = start_two_people();
    pane_keys(pane, "t t t");
    click(pane, 9);
    click(pane, 18);
    wait_for_file(scratch_path(SAVE), "move 111-102\n");
    pane_quit(pane);
}
END_TEST

START_TEST(a_hang_up_keeps_the_game_and_its_undo)
{
    Pane *pane = pane_start(WORDS("checkers", "--players", "3"));
    pane_keys(pane, "Enter Tab Enter Enter Tab Enter");
    pane_wait(pane, "Purple to move");
    pane_hang_up(pane);
    pane = pane_start(_i ? WORDS("checkers") : WORDS("checkers", "--players", "3"));
    pane_wait(pane, "Moves 2");
    pane_keys(pane, "u");
    pane_wait(pane, "Yellow to move");
    pane_keys(pane, "r");
    pane_wait(pane, "Moves 0");
    pane_keys(pane, "u");
    pane_wait(pane, "Moves 1");
    pane_quit(pane);
}
END_TEST

START_TEST(the_computers_answer_and_undo_returns_to_the_person)
{
    Pane *pane = pane_start(WORDS("checkers", "--players", "medium,human,hard"));
    pane_wait(pane, "Yellow: pick a marble");
    pane_keys(pane, "u Enter Tab Enter");
    pane_wait(pane, "Moves 4");
    pane_keys(pane, "u");
    ck_assert_contains(pane_wait(pane, "Moves 1"), "Yellow to move");
    pane_keys(pane, "y");
    ck_assert_contains(pane_wait(pane, "Moves 4"), "Yellow to move");
    pane_quit(pane);
}
END_TEST

START_TEST(computers_alone_offer_no_restart_since_it_could_not_be_undone)
{
    Pane *pane = pane_start(WORDS("checkers", "--players", "easy,easy"));
    pane_wait(pane, "v Paths");
    pane_wait_gone(pane, "Moves 0");
    ck_assert_ptr_null(strstr(pane_text(pane), "Restart"));
    pane_quit(pane);
}
END_TEST

START_TEST(a_hint_wins_against_the_computer_with_help)
{
    save_position("human,easy", "fair DA D", ALMOST_HOME A_IN_THE_MIDDLE);
    Pane *pane = pane_start(WORDS("checkers"));
    pane_keys(pane, "i");
    ck_assert_contains(pane_wait(pane, "Hint: press i again"), "×");
    pane_keys(pane, "i");
    ck_assert_contains(pane_wait(pane, "Red wins"), "Won with help");
    pane_quit(pane);
}
END_TEST

START_TEST(turning_the_board_loses_neither_a_hint_nor_the_announcement)
{
    save_position("human,easy", "fair DA D", ALMOST_HOME A_IN_THE_MIDDLE);
    Pane *pane = pane_start(WORDS("checkers"));
    pane_keys(pane, "i t");
    pane_wait(pane, "Hint: press i again");
    pane_keys(pane, "i t");
    pane_wait(pane, "Red wins");
    pane_quit(pane);
}
END_TEST

START_TEST(a_win_that_is_undone_and_made_again_counts_once)
{
    save_position("2", "fair DA D", ALMOST_HOME A_IN_THE_MIDDLE);
    Pane *pane = pane_start(WORDS("checkers"));
    for (int i = 0; i < 2; i++) {
        move(pane, 17, 9);
        pane_wait(pane, "Red wins");
        pane_keys(pane, "u");
        pane_wait(pane, "Red to move");
    }
    pane_quit(pane);
    ck_assert_contains(content_of(scratch_path("state/puzzlegames/records/checkers")), "test 1 0 ");
}
END_TEST

START_TEST(a_chain_can_be_dragged_hop_by_hop)
{
    Pane *pane = start_two_people();
    move(pane, 115, 102);
    move(pane, 3, 14);
    click(pane, 120);
    pane_drag(pane, (Spot[]){spot_of(120), spot_of(115)}, 2);
    pane_wait(pane, "Hop on");
    if (_i)
        click(pane, 115);
    else
        pane_drag(pane, (Spot[]){spot_of(115), spot_of(104)}, 2);
    wait_for_file(scratch_path(SAVE), _i ? "move 120-115\n" : "move 120-115-104\n");
    pane_quit(pane);
}
END_TEST

START_TEST(play_goes_on_to_a_full_ranking)
{
    save_position("human,easy,medium", "fair DFB D",
                  ALMOST_HOME
                  "F 107 108 109 110 95 96 97 84 85 72 B 98 99 100 101 86 87 88 75 60 61");
    Pane *pane = pane_start(WORDS("checkers"));
    move(pane, 17, 9);
    const char *screen = pane_wait(pane, "Red wins");
    ck_assert_contains(screen, "2nd  ■ Yellow");
    ck_assert_contains(screen, "3rd  ★ Purple");
    pane_keys(pane, "r");
    pane_wait(pane, "Moves 0");
    pane_quit(pane);
}
END_TEST

START_TEST(a_player_without_a_move_passes_and_it_is_said)
{
    save_position(_i ? "hard,human,human" : "3", "fair DFB D",
                  "D 111 112 113 114 115 116 117 118 119 120 F 102 103 104 105 106 89 90 91 92 93 "
                  "B 94 60 61 62 63 64 50 51 52 53");
    Pane *pane = pane_start(WORDS("checkers"));
    ck_assert_contains(pane_wait(pane, "Red has no move, and passes"), "Yellow to move");
    pane_quit(pane);
}
END_TEST

static const char *const setups[][2] = {
    {"Down Down Left Left", "2 people"},
    {"Right Down Down Right", "against easy, medium"},
    {"Right Right Down Down Left Left", "2 people and 2 easy"},
    {"Left Down Right Right", "6 easy"},
};

START_TEST(the_form_sets_up_each_number_of_seats)
{
    Pane *pane = pane_start(WORDS("checkers"));
    pane_keys(pane, "n");
    pane_wait(pane, "New game of");
    pane_keys(pane, setups[_i][0]);
    pane_keys(pane, "Enter");
    pane_wait(pane, setups[_i][1]);
    pane_quit(pane);
}
END_TEST

START_TEST(every_size_of_window_shows_the_game_or_asks_for_more)
{
    const char *const looks[] = {"TERM=xterm-256color", "LC_ALL=C", "NO_COLOR=1"};
    Pane *pane = pane_start_with(
        &(PaneSetup){.environment = WORDS(looks[_i]),
                     .command = program_words(WORDS("checkers", "--players", "6"))});
    const int sizes[][2] = {{52, 23}, {100, 30}, {80, 40}, {120, 41}, {160, 50}, {220, 90}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        pane_resize(pane, 50, 20);
        pane_wait(pane, "It needs 52x23");
        pane_resize(pane, sizes[i][0], sizes[i][1]);
        pane_wait_gone(pane, "It needs");
        pane_keys(pane, "Enter Tab Enter");
        pane_wait(pane, until_test_ends(g_strdup_printf("Moves %zu", i + 1)));
    }
    pane_quit(pane);
}
END_TEST

START_TEST(marbles_are_round_and_take_clicks_from_thirty_rows)
{
    Pane *pane = pane_start_with(&(PaneSetup){
        .width = 80, .height = 30, .command = program_words(WORDS("checkers", "--players", "2"))});
    pane_wait(pane, "▟●▙ ▟●▙");
    pane_click_text(pane, "●▛");
    pane_wait(pane, "ringed");
    pane_quit(pane);
}
END_TEST

START_TEST(the_sample_save_opens)
{
    scratch_file(SAVE, content_of("tests/samples/checkers-save-1.txt"));
    Pane *pane = pane_start(WORDS("checkers"));
    ck_assert_contains(pane_wait(pane, "Moves 2"), "against medium");
    pane_keys(pane, "y");
    pane_wait(pane, "Moves 4");
    pane_quit(pane);
}
END_TEST

START_TEST(a_save_whose_players_do_not_fit_is_set_aside)
{
    save_position("human,easy,easy", "fair DA D", ALMOST_HOME A_IN_THE_MIDDLE);
    Pane *pane = pane_start(WORDS("checkers"));
    ck_assert_contains(pane_wait(pane, "seats"), "against easy");
    pane_quit(pane);
}
END_TEST

static const char *const bad_players[][2] = {
    {"5", "not 5"}, {"human", "not 1"}, {"human,robot", "'robot'"}, {"", "'' is not"}};

START_TEST(bad_players_are_refused)
{
    const Outcome outcome = run_program(WORDS("checkers", "--players", bad_players[_i][0]));
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_contains(outcome.err, bad_players[_i][1]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, keys_win_a_whole_game_which_is_announced_once);
    tcase_add_test(tests, a_chain_goes_in_one_or_hop_by_hop_and_belongs_to_one_marble);
    tcase_add_test(tests, the_mouse_clicks_drags_and_asks_for_paths);
    tcase_add_test(tests, a_turned_board_takes_clicks_where_it_shows_the_holes);
    tcase_add_loop_test(tests, a_hang_up_keeps_the_game_and_its_undo, 0, 2);
    tcase_add_test(tests, the_computers_answer_and_undo_returns_to_the_person);
    tcase_add_test(tests, computers_alone_offer_no_restart_since_it_could_not_be_undone);
    tcase_add_test(tests, a_hint_wins_against_the_computer_with_help);
    tcase_add_test(tests, turning_the_board_loses_neither_a_hint_nor_the_announcement);
    tcase_add_test(tests, a_win_that_is_undone_and_made_again_counts_once);
    tcase_add_loop_test(tests, a_chain_can_be_dragged_hop_by_hop, 0, 2);
    tcase_add_test(tests, play_goes_on_to_a_full_ranking);
    tcase_add_loop_test(tests, a_player_without_a_move_passes_and_it_is_said, 0, 2);
    tcase_add_loop_test(tests, the_form_sets_up_each_number_of_seats, 0, G_N_ELEMENTS(setups));
    tcase_add_loop_test(tests, every_size_of_window_shows_the_game_or_asks_for_more, 0, 3);
    tcase_add_test(tests, marbles_are_round_and_take_clicks_from_thirty_rows);
    tcase_add_test(tests, the_sample_save_opens);
    tcase_add_test(tests, a_save_whose_players_do_not_fit_is_set_aside);
    tcase_add_loop_test(tests, bad_players_are_refused, 0, G_N_ELEMENTS(bad_players));
}
