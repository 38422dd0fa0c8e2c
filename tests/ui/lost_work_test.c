/* Stale copies, failed writes, games that share a slot, lost indexes, and where files come from. */
#include "base/file.h"
#include "play/daily.h"
#include "play/save_slot.h"
#include "puzzlegames/slide.h"
#include "support/pane.h"
#include "support/permissions.h"
#include "support/test.h"

#include <fcntl.h>
#include <glib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#define STATE "state/puzzlegames/"
#define TWO_LEVELS "#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n"

typedef struct {
    const char *const *command;
    const char *const *another; /* a different game of the same kind */
    const char *first_move;
    const char *second_move;
    const char *another_second_move;
} Example;

enum { EXAMPLES = 5 };

static const Example examples[EXAMPLES] = {
    {WORDS("sokoban", "first-steps", "--level", "2"), WORDS("sokoban", "garden"), "Right", "Left",
     "Up"},
    {WORDS("slide", "--board", "1 2 3 4 0 5 7 8 6"), WORDS("slide", "--size", "5x5"), "Right", "Up",
     "Down"},
    {WORDS("picture", "--size", "4x4", "--seed", "1"),
     WORDS("picture", "--size", "4x4", "--seed", "2"), "Enter Right Enter", "Enter Down Enter",
     "Right Enter Right Enter"},
    {WORDS("checkers", "--players", "3"), WORDS("checkers", "--players", "human,easy"), NULL, NULL,
     NULL},
    {WORDS("picture", "--size", "5x5"), WORDS("picture", "--size", "3x3"), "Enter Right Enter",
     "Enter Down Enter", "Right Enter Right Enter"},
};

static const char *moves(int count)
{
    return until_test_ends(g_strdup_printf("Moves %d", count));
}

/* Without keys, it takes a hint. */
static void play(Pane *pane, const char *keys, int count)
{
    if (!keys) {
        pane_keys(pane, "i");
        pane_wait(pane, "press i again");
    }
    pane_keys(pane, keys ? keys : "i");
    pane_wait(pane, moves(count));
}

static void wait_for_save(const char *text)
{
    while (run_command(WORDS("grep", "-rqx", "--exclude=.*", text, scratch_path(STATE "saves")))
               .status != 0) {
    }
}

static void expect(const char *const *command, const char *text)
{
    Pane *pane = pane_start(command);
    pane_wait(pane, text);
    pane_quit(pane);
}

static Pane *start_two_copies(const Example *example, Pane **second)
{
    Pane *first = pane_start(example->command);
    play(first, example->first_move, 1);
    wait_for_save("played 1");
    *second = pane_start(example->command);
    pane_wait(*second, moves(1));
    return first;
}

START_TEST(a_stale_copy_leaves_newer_play_alone)
{
    const Example *example = &examples[_i];
    Pane *second = NULL;
    Pane *first = start_two_copies(example, &second);
    play(second, example->second_move, 2);
    pane_quit(second);
    pane_hang_up(first);
    expect(WORDS(example->command[0]), moves(2));
}
END_TEST

START_TEST(when_two_copies_play_both_lines_are_kept_and_told_of)
{
    const Example *example = &examples[_i];
    Pane *second = NULL;
    Pane *first = start_two_copies(example, &second);
    play(second, example->second_move, 2);
    play(second, "u", 1);
    pane_quit(second);
    play(first, example->another_second_move, 2);
    pane_wait(first, "Both lines are kept");
    pane_quit(first);
    Pane *pane = pane_start(example->command);
    pane_wait(pane, moves(2));
    play(pane, "C-o", 1);
    pane_quit(pane);
    pane = pane_start(example->command);
    pane_wait(pane, moves(1));
    play(pane, "C-o", 2);
    pane_quit(pane);
}
END_TEST

START_TEST(the_warning_of_two_copies_names_the_players_own_key)
{
    scratch_file("config/puzzlegames/settings",
                 "puzzlegames-settings 1\nkey.other-line.Ctrl+O b\n");
    const Example *example = &examples[1];
    Pane *second = NULL;
    Pane *first = start_two_copies(example, &second);
    play(second, "u", 0);
    pane_quit(second);
    play(first, example->second_move, 2);
    pane_wait(first, "Both lines are kept: b switches");
    play(first, "b", 0);
    pane_quit(first);
}
END_TEST

START_TEST(another_game_leaves_the_saved_one_to_be_resumed)
{
    const Example *example = &examples[_i % EXAMPLES];
    Pane *pane = pane_start(example->command);
    play(pane, example->first_move, 1);
    pane_quit(pane);
    pane = pane_start(example->another);
    pane_wait(pane, moves(0));
    if (_i >= EXAMPLES) {
        pane_keys(pane, "i");
        pane_wait(pane, "Hint: ");
        pane_keys(pane, "i");
        pane_wait_gone(pane, moves(0));
    }
    pane_quit(pane);
    expect(_i % EXAMPLES == 0 ? WORDS("sokoban", "first-steps") : example->command, moves(1));
}
END_TEST

static Session *daily_with_a_move(const char *date)
{
    Session *session = daily_begin(game_new(&slide_rules, "3x3 any ABC/DE_/GHF", NULL), date);
    ck_assert(game_play(session->game, "R", NULL));
    return session;
}

START_TEST(a_copy_left_on_yesterdays_puzzle_leaves_todays_alone)
{
    g_autoptr(Session) yesterday = daily_with_a_move("2024-03-01");
    g_autoptr(Session) today = daily_with_a_move("2024-03-02");
    Store *store = store_new();
    store_start(store);
    session_save(store, today);
    session_save(store, yesterday);
    store_finish(store);
    g_autoptr(Session) loaded = daily_load(store, &slide_rules, "2024-03-02");
    ck_assert(loaded && game_history_played(loaded->game) == 1);
    store_free(store);
}
END_TEST

START_TEST(a_write_that_waited_does_not_undo_later_play)
{
    Store *stores[] = {store_new(), store_new()};
    const char *const slots[] = {"early", "late"};
    for (int i = 0; i < 2; i++) {
        g_autoptr(Session) session = daily_with_a_move("2024-03-01");
        ck_assert(game_play(session->game, i ? "D" : "R", NULL));
        session_save(stores[i], session);
        bookmark_set(stores[i], "slide", slots[i], "");
        g_usleep(10);
    }
    for (int i = 1; i >= 0; i--) {
        store_start(stores[i]);
        store_finish(stores[i]);
    }
    Bookmark bookmark;
    ck_assert(bookmark_get(stores[0], "slide", &bookmark));
    ck_assert_str_eq(bookmark.slot, "late");
    g_autoptr(Session) latest = daily_load(stores[0], &slide_rules, "2024-03-01");
    ck_assert_str_eq(game_history_entry(latest->game, 1), "D");
    g_autoptr(Session) other = session_other_line(stores[0], latest);
    ck_assert_str_eq(game_history_entry(other->game, 1), "R");
    store_free(stores[0]);
    store_free(stores[1]);
}
END_TEST

START_TEST(the_clock_is_kept_without_rewriting_the_history)
{
    Pane *pane = pane_start(examples[1].command);
    play(pane, "Right", 1);
    wait_for_save("played 1");
    const char *save = content_of(scratch_path(STATE "saves/slide"));
    pane_wait(pane, "0:02");
    pane_quit(pane);
    ck_assert_str_eq(content_of(scratch_path(STATE "saves/slide")), save);
    Store *store = store_new();
    g_autoptr(Session) session = session_load(store, &slide_rules, "slide");
    ck_assert_double_ge(session_seconds(session), 2);
    store_free(store);
}
END_TEST

START_TEST(a_clock_of_version_1_opens)
{
    scratch_file(STATE "saves/slide", content_of("tests/samples/save-slide-1.txt"));
    scratch_file(STATE "clocks/slide", content_of("tests/samples/clock-1.txt"));
    Store *store = store_new();
    g_autoptr(Session) session = session_load(store, &slide_rules, "slide");
    ck_assert_double_eq_tol(session_seconds(session), 75.25, 0.001);
    store_free(store);
}
END_TEST

START_TEST(a_sokoban_save_of_version_1_resumes_with_its_redo_part)
{
    scratch_file(STATE "saves/sokoban-c920ad9a5d52d0fc",
                 content_of("tests/samples/save-sokoban-1.txt"));
    Pane *pane = pane_start(WORDS("sokoban", "first-steps", "--level", "2"));
    pane_wait(pane, "Moves 2");
    pane_keys(pane, "y");
    pane_wait(pane, "Moves 3");
    pane_quit(pane);
}
END_TEST

START_TEST(a_failed_write_is_made_once_the_folder_is_repaired)
{
    programs_obey_permissions();
    set_writable(STATE "sokoban", false);
    set_writable(STATE "records", false);
    Pane *pane = pane_start(WORDS("sokoban", scratch_file("two.xsb", TWO_LEVELS)));
    pane_keys(pane, "Right");
    pane_wait(pane, "Cannot save");
    set_writable(STATE "sokoban", true);
    set_writable(STATE "records", true);
    wait_for_file(scratch_path(STATE "sokoban/solved"), "level "); /* with no key pressed */
    pane_keys(pane, "n Right Right");
    pane_wait(pane, "2 moves");
    pane_quit(pane);
    ck_assert_int_eq(count_of(content_of(scratch_path(STATE "sokoban/solved")), "level "), 2);
    ck_assert_int_eq(count_of(content_of(scratch_path(STATE "records/sokoban")), "\n"), 3);
}
END_TEST

START_TEST(a_win_that_could_not_be_listed_before_leaving_counts_at_the_next_start)
{
    programs_obey_permissions();
    set_writable(STATE "sokoban", false);
    const char *path = scratch_file("two.xsb", TWO_LEVELS);
    Pane *pane = pane_start(WORDS("sokoban", path));
    pane_keys(pane, "Right");
    pane_wait(pane, "Solved");
    pane_quit(pane);
    set_writable(STATE "sokoban", true);
    pane = pane_start(WORDS("sokoban", path, "--level", "2"));
    pane_keys(pane, "b");
    pane_wait(pane, "1 of 2 solved");
    pane_quit(pane);
}
END_TEST

START_TEST(lost_indexes_are_rebuilt)
{
    static const char *const damage[] = {"", "puzzlegames-sokoban-solved 1\n"};
    Pane *pane = pane_start(WORDS("sokoban", scratch_file("two.xsb", TWO_LEVELS)));
    pane_keys(pane, "Right n Right");
    pane_wait(pane, "2/2");
    pane_wait(pane, moves(1));
    pane_quit(pane);
    const char *solved = content_of(scratch_path(STATE "sokoban/solved"));
    scratch_file(STATE "sokoban/solved", damage[_i]);
    scratch_file(STATE "bookmarks", damage[_i]);
    pane = pane_start(WORDS("sokoban"));
    ck_assert_contains(pane_wait(pane, moves(1)), "2/2");
    pane_keys(pane, "b");
    pane_wait(pane, "1 of 2 solved");
    pane_quit(pane);
    ck_assert_str_eq(content_of(scratch_path(STATE "sokoban/solved")), solved);
}
END_TEST

START_TEST(the_working_folder_never_stands_in_for_a_built_in_collection)
{
    static const char private[] = "Collection: Private\n\n" TWO_LEVELS;
    scratch_file(_i ? "here/garden/a.sok" : "here/garden", private);
    scratch_file("here/first-steps", private);
    ck_assert_int_eq(chdir(scratch_path("here")), 0);
    ck_assert_ptr_null(strstr(run_program(WORDS("levels")).out, "Private"));
    ck_assert_int_eq(count_of(run_program(WORDS("levels", "garden", "--json")).out, "\n"), 2);
    expect(WORDS("sokoban"), "First steps 1/");
    Pane *pane = pane_start(WORDS("sokoban", "garden", "--kiosk"));
    const char *screen = pane_wait(pane, "Moves");
    ck_assert_msg(!strstr(screen, "1/2 ") && !strstr(screen, "Private"), "%s", screen);
    pane_quit(pane);
}
END_TEST

START_TEST(levels_under_the_shared_data_folders_are_found)
{
    scratch_file("second/puzzlegames/levels/club.sok", TWO_LEVELS);
    scratch_file("second/games/cavepacker/maps/microban01_0001.sok", "#####\n#@$.#\n#####\n");
    g_setenv("XDG_DATA_DIRS",
             until_test_ends(g_strjoin(":", scratch_path("first"), scratch_path("second"), NULL)),
             TRUE);
    ck_assert_contains(run_program(WORDS("levels")).out, "club");
    ck_assert_int_eq(count_of(run_program(WORDS("levels", "club", "--json")).out, "\n"), 2);
    ck_assert_int_eq(count_of(run_program(WORDS("levels", "microban", "--json")).out, "\n"), 1);
}
END_TEST

START_TEST(only_abandoned_temporary_files_are_removed)
{
    const char *const abandoned[] = {scratch_file(STATE "sokoban/best/.puzzlegames-A1B2C3", ""),
                                     scratch_file("config/puzzlegames/.puzzlegames-A1B2C3", ""),
                                     scratch_file("mine/.puzzlegames-A1B2C3", "")};
    const char *in_use = scratch_file(STATE "saves/.puzzlegames-INUSE1", "");
    const char *players = scratch_file("mine/.puzzlegames-backup", "");
    const int lock = open(in_use, O_RDONLY | O_CLOEXEC);
    ck_assert_int_eq(flock(lock, LOCK_EX), 0);
    expect(WORDS("slide"), "Moves");
    ck_assert_int_eq(run_program(WORDS("convert", "garden", scratch_path("mine/a.sok"))).status, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(abandoned); i++)
        ck_assert_msg(access(abandoned[i], F_OK) != 0, "%s is left", abandoned[i]);
    ck_assert(access(in_use, F_OK) == 0 && access(players, F_OK) == 0);
    close(lock);
}
END_TEST

/* Asked of the path and not of the program, which would write outside the scratch folder if this
 * were wrong. */
START_TEST(without_a_home_folder_nothing_is_saved)
{
    g_setenv("HOME", _i ? "/" : "", TRUE);
    g_unsetenv("XDG_STATE_HOME");
    g_autofree char *path = path_of_user(PATH_STATE, "saves/slide");
    ck_assert(g_str_has_prefix(path, PATH_NO_HOME));
    Error error;
    ck_assert_int_lt(stored_file_lock(path, &error), 0);
    ck_assert_contains(error.message, "no home folder");
}
END_TEST

START_TEST(the_keyboard_works_while_the_level_after_a_won_one_is_read)
{
    const char *path = scratch_file("two.xsb", TWO_LEVELS);
    Pane *pane = pane_start(WORDS("sokoban", path));
    pane_keys(pane, "Right");
    pane_wait(pane, "Solved");
    pane_quit(pane);
    ck_assert(unlink(path) == 0 && mkfifo(path, 0600) == 0); /* a disk as slow as the test likes */
    const int slow = open(path, O_RDWR | O_CLOEXEC);
    pane = pane_start(WORDS("sokoban"));
    pane_wait(pane, "Reading the levels");
    pane_keys(pane, "Escape");
    pane_wait(pane, "Daily puzzles");
    close(slow);
    pane_quit(pane);
    unlink(path);
    scratch_file("two.xsb", TWO_LEVELS);
    expect(WORDS("sokoban"), "2/2");
}
END_TEST

START_TEST(past_the_limit_the_oldest_kept_game_goes_with_a_warning)
{
    Pane *pane = pane_start(examples[1].command);
    play(pane, examples[1].first_move, 1);
    pane_keys(pane, "?");
    pane_wait(pane, "Ctrl+O");
    pane_quit(pane);
    const char *save = content_of(scratch_path(STATE "saves/slide"));
    for (int line = 1; line <= SAVE_MOST_KEPT; line++)
        scratch_file(until_test_ends(g_strdup_printf(STATE "saves/kept/slide/%d", line)), save);
    const char *oldest = scratch_path(STATE "saves/kept/slide/7");
    ck_assert_int_eq(utime(oldest, &(struct utimbuf){1, 1}), 0);
    pane = pane_start(WORDS("slide", "--board", "1 2 3/4 0 5"));
    play(pane, "Right", 1);
    pane_wait(pane, "the oldest was dropped");
    pane_quit(pane);
    g_autoptr(GPtrArray) kept = save_slot_list_kept("slide");
    ck_assert_uint_eq(kept->len, SAVE_MOST_KEPT);
    ck_assert_int_ne(access(oldest, F_OK), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_stale_copy_leaves_newer_play_alone, 0, EXAMPLES - 1);
    tcase_add_loop_test(tests, when_two_copies_play_both_lines_are_kept_and_told_of, 0,
                        EXAMPLES - 1);
    tcase_add_loop_test(tests, another_game_leaves_the_saved_one_to_be_resumed, 0, 2 * EXAMPLES);
    tcase_add_test(tests, a_copy_left_on_yesterdays_puzzle_leaves_todays_alone);
    tcase_add_test(tests, a_write_that_waited_does_not_undo_later_play);
    tcase_add_test(tests, the_clock_is_kept_without_rewriting_the_history);
    tcase_add_test(tests, a_clock_of_version_1_opens);
    tcase_add_test(tests, a_sokoban_save_of_version_1_resumes_with_its_redo_part);
    tcase_add_test(tests, a_failed_write_is_made_once_the_folder_is_repaired);
    tcase_add_test(tests, a_win_that_could_not_be_listed_before_leaving_counts_at_the_next_start);
    tcase_add_loop_test(tests, lost_indexes_are_rebuilt, 0, 2);
    tcase_add_loop_test(tests, the_working_folder_never_stands_in_for_a_built_in_collection, 0, 2);
    tcase_add_test(tests, levels_under_the_shared_data_folders_are_found);
    tcase_add_test(tests, only_abandoned_temporary_files_are_removed);
    tcase_add_loop_test(tests, without_a_home_folder_nothing_is_saved, 0, 2);
    tcase_add_test(tests, the_keyboard_works_while_the_level_after_a_won_one_is_read);
    tcase_add_test(tests, the_warning_of_two_copies_names_the_players_own_key);
    tcase_add_test(tests, past_the_limit_the_oldest_kept_game_goes_with_a_warning);
}
