/* Kills while saving, full and read-only disks, damaged and newer files, two copies at once. */
#include "base/file.h"
#include "play/records.h"
#include "play/session.h"
#include "puzzlegames/slide.h"
#include "support/direct.h"
#include "support/pane.h"
#include "support/test.h"

#include <poll.h>
#include <signal.h>
#include <sys/inotify.h>
#include <unistd.h>

enum { KILLS_A_TEST = 50, KILL_TESTS = 4, WINS_EACH = 25, PATIENCE_MILLISECONDS = 60000 };

static const char one_move_board[] = "ABC/DE_/GHF";
static const char save_path[] = "state/puzzlegames/saves/slide";

/* Also asserts that the save and the records load without a warning. */
static int stored_wins(void)
{
    Store *store = store_new();
    Session *session = session_load(store, &slide_rules, "slide");
    size_t count = 0;
    Record *records = until_test_ends(records_list(store, "slide", &count));
    Error warning;
    ck_assert_msg(!store_take_warning(store, &warning), "%s", warning.message);
    ck_assert_ptr_nonnull(session);
    ck_assert_uint_eq(count, 1);
    session_free(session);
    store_free(store);
    return records[0].wins;
}

static Direct start_one_move_from_a_win(void)
{
    Direct direct = direct_start(program_words(WORDS("slide", "--board", one_move_board)));
    direct_expect(&direct, "Moves");
    return direct;
}

/* Kills the program the moment that it makes or writes a temporary file in that folder. */
static void kill_while_it_saves(const char *folder, uint32_t moment)
{
    Direct direct = start_one_move_from_a_win();
    const int watch = inotify_init1(IN_CLOEXEC);
    ck_assert_int_ge(inotify_add_watch(watch, scratch_path(folder), moment), 0);
    direct_send(&direct, "wrw");
    ck_assert_int_eq(poll(&(struct pollfd){watch, POLLIN, 0}, 1, PATIENCE_MILLISECONDS), 1);
    kill(direct.process.pid, SIGKILL);
    close(watch);
    ck_assert_int_eq(direct_finish(&direct).status, 128 + SIGKILL);
}

START_TEST(no_kill_damages_a_save_or_a_record)
{
    Direct direct = start_one_move_from_a_win();
    direct_send(&direct, "w\x03");
    direct_finish(&direct);
    for (int kills = 0, wins = 1; kills < KILLS_A_TEST; kills++) {
        kill_while_it_saves(_i % 2 ? "state/puzzlegames/saves" : "state/puzzlegames/records",
                            _i < 2 ? IN_CREATE : IN_MODIFY);
        const int now = stored_wins();
        ck_assert_int_ge(now, wins);
        wins = now;
    }
}
END_TEST

START_TEST(two_copies_keep_each_others_records)
{
    Direct copies[] = {start_one_move_from_a_win(), start_one_move_from_a_win()};
    for (int win = 0; win < WINS_EACH; win++)
        for (int i = 0; i < 2; i++)
            direct_send(&copies[i], "wr");
    for (int i = 0; i < 2; i++) {
        direct_send(&copies[i], "\x03");
        ck_assert_int_eq(direct_finish(&copies[i]).status, 0);
    }
    ck_assert_int_eq(stored_wins(), 2 * WINS_EACH);
}
END_TEST

static void save_two_moves(void)
{
    Direct direct = start_one_move_from_a_win();
    direct_send(&direct, "ds\x03");
    direct_finish(&direct);
}

/* The scripts get the saves' folder and then the program. Where the test may mount, the disk is
 * really full or read-only; elsewhere a limit on file size fails the same writes. */
START_TEST(a_disk_that_takes_nothing_gives_a_warning_and_play_goes_on)
{
    static const char *const mounts[] = {
        "cp \"$0/slide\" \"$0/../kept\" && mount -t tmpfs -o size=4k none \"$0\" && "
        "cp \"$0/../kept\" \"$0/slide\" && \"$@\" && cmp \"$0/../kept\" \"$0/slide\"",
        "mount --bind \"$HOME\" \"$HOME\" && mount -o remount,bind,ro \"$HOME\" && exec \"$@\""};
    static const char *const causes[] = {"No space left", "Read-only file system"};
    save_two_moves();
    const char *before = content_of(scratch_path(save_path));
    const char *folder = scratch_path("state/puzzlegames/saves");
    const bool mounting =
        run_command(WORDS("unshare", "-rm", "mount", "-t", "tmpfs", "none", folder)).status == 0;
    Pane *pane = pane_start_with(&(PaneSetup){
        .width = 200,
        .command =
            mounting
                ? WORDS("unshare", "-rm", "sh", "-c", mounts[_i], folder, program_path(), "slide")
                : WORDS("sh", "-c", "ulimit -f 0 && exec \"$0\" slide", program_path())});
    pane_wait(pane, "Moves 2");
    pane_keys(pane, "u"); /* resuming alone writes no save */
    ck_assert_contains(pane_wait(pane, "Cannot save"), mounting ? causes[_i] : "too large");
    pane_keys(pane, "Escape 1");
    pane_wait(pane, "Moves 1");
    pane_keys(pane, "u Up");
    pane_wait(pane, "Solved");
    pane_quit(pane);
    ck_assert_str_eq(content_of(scratch_path(save_path)), before);
}
END_TEST

START_TEST(a_damaged_save_is_set_aside_and_reported)
{
    static const char *const damaged[] = {
        "rubbish", "", "puzzlegames-save 1\ngame slide\nstart 3x3 any ABC/DE_/GHF\nmillise",
        "puzzlegames-save 1\ngame slide\nstart 3x3 any ABC/DE_/GHF\nmilliseconds 0\nmove L\nplayed "
        "1\n"};
    scratch_file(save_path, damaged[_i]);
    Pane *pane = pane_start(WORDS("slide"));
    pane_wait(pane, "slide.damaged");
    pane_quit(pane);
    ck_assert_str_eq(content_of(scratch_path("state/puzzlegames/saves/slide.damaged")),
                     damaged[_i]);
}
END_TEST

START_TEST(a_newer_save_is_left_alone)
{
    static const char newer[] = "puzzlegames-save 2\nsomething new\n";
    scratch_file(save_path, newer);
    Pane *pane = pane_start(WORDS("slide"));
    pane_wait(pane, "newer");
    pane_keys(pane, "Up Down Left Right");
    pane_wait_gone(pane, "Moves 0");
    pane_quit(pane);
    ck_assert_str_eq(content_of(scratch_path(save_path)), newer);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, no_kill_damages_a_save_or_a_record, 0, KILL_TESTS);
    tcase_add_test(tests, two_copies_keep_each_others_records);
    tcase_add_loop_test(tests, a_disk_that_takes_nothing_gives_a_warning_and_play_goes_on, 0, 2);
    tcase_add_loop_test(tests, a_damaged_save_is_set_aside_and_reported, 0, 4);
    tcase_add_test(tests, a_newer_save_is_left_alone);
}
