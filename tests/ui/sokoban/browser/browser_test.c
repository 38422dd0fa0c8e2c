#include "base/file.h"
#include "base/paths.h"
#include "support/collections.h"
#include "support/pane.h"
#include "support/test.h"

/* Level N is "Room N", and N steps right solve it; but 7 is bad, and 23 has another title. */
static const char *write_rooms(const char *path)
{
    Text text = {0};
    text_add(&text, "Collection: Corridors\nAuthor: A. Builder\n");
    for (int n = 1; n <= 30; n++) {
        text_addf(&text, "\n%d#|#@%d-$%s#|%d#\n", n + 5, n, n == 7 ? "-" : ".", n + 5);
        text_addf(&text, n == 23 ? "Title: Needle\n" : "Title: Room %d\n", n);
    }
    ck_assert(file_make_parents(path, NULL) && file_write(path, text.bytes, text.length, NULL));
    text_free(&text);
    return path;
}

static Pane *browse_rooms(void)
{
    Pane *pane =
        pane_start(WORDS("sokoban", write_rooms(scratch_path("rooms.sok")), "--level", "1"));
    pane_keys(pane, "b");
    pane_wait(pane, "0 of 30 solved");
    return pane;
}

START_TEST(a_level_is_found_by_its_title_and_played)
{
    Pane *pane = browse_rooms();
    pane_type(pane, "/nEEdq");
    pane_wait(pane, "No level matches");
    pane_keys(pane, "Enter BSpace");
    pane_wait(pane, "Level 23/30");
    pane_keys(pane, "Enter");
    ck_assert_contains(pane_wait(pane, "Moves 0"), "Needle");
    pane_quit(pane);
}
END_TEST

START_TEST(a_number_jumps_to_its_level)
{
    Pane *pane = browse_rooms();
    pane_keys(pane, "9 9 Enter");
    pane_wait(pane, "from 1 to 30");
    pane_keys(pane, "BSpace BSpace 1 8");
    pane_wait(pane, "Level 18/30");
    pane_keys(pane, "Enter");
    ck_assert_contains(pane_wait(pane, "Moves 0"), "Room 18");
    pane_quit(pane);
}
END_TEST

START_TEST(a_solved_level_shows_its_best_score)
{
    Pane *pane = browse_rooms();
    pane_click_text(pane, "Room 2");
    pane_wait(pane, "Level 2/30");
    pane_click_text(pane, "Room 2");
    pane_keys(pane, "Right Right Right");
    pane_wait(pane, "Solved");
    pane_keys(pane, "Escape");
    pane_wait_gone(pane, "Play again");
    pane_keys(pane, "b");
    ck_assert_contains(pane_wait(pane, "1 of 30 solved"), "✓ 3/1");
    pane_keys(pane, "Home n");
    pane_wait(pane, "Level 3/30");
    pane_quit(pane);
}
END_TEST

START_TEST(a_bad_level_gives_its_reason_and_can_be_mended)
{
    Pane *pane = browse_rooms();
    pane_keys(pane, "Down Right Right");
    ck_assert_contains(pane_wait(pane, "Line 22: it has 1 box but 0 goals"), "bad level");
    pane_keys(pane, "Enter");
    pane_wait(pane, "Level 7 cannot be played");
    pane_keys(pane, "e");
    pane_wait(pane, "rooms.sok, level 7");
    pane_keys(pane, "d d d d d d d d d . C-s");
    wait_for_file(scratch_path("rooms.sok"), "#@7-$.#");
    pane_quit(pane);
}
END_TEST

START_TEST(own_files_are_listed_and_others_can_be_picked)
{
    write_rooms(until_test_ends(path_of_user(PATH_DATA, "levels/mine.xsb")));
    const char *other = scratch_file("far/other.txt", "Collection: Far away\n\nOnly\n" TINY);
    Pane *pane = pane_start(WORDS("sokoban"));
    pane_keys(pane, "b b");
    pane_wait(pane, "Corridors");
    pane_keys(pane, "f");
    pane_type(pane, scratch_file("far/junk", "no level"));
    pane_keys(pane, "Enter");
    pane_wait(pane, "Not opened");
    pane_keys(pane, "Enter f");
    pane_type(pane, other);
    pane_keys(pane, "Enter");
    pane_wait(pane, "0 of 1 solved");
    pane_keys(pane, "Enter");
    ck_assert_contains(pane_wait(pane, "Moves 0"), "Only");
    pane_keys(pane, "b b");
    pane_wait(pane, "Recent");
    pane_wait(pane, "Far away");
    pane_type(pane, "/mine");
    pane_keys(pane, "Enter");
    pane_wait(pane, "Level 1/30");
    pane_quit(pane);
}
END_TEST

START_TEST(a_guest_sees_no_files)
{
    write_rooms(until_test_ends(path_of_user(PATH_DATA, "levels/mine.xsb")));
    Pane *pane = pane_start(WORDS("sokoban", "--kiosk"));
    pane_keys(pane, "b b f");
    const char *screen = pane_wait(pane, "Built in");
    ck_assert(!strstr(screen, "Your levels") && !strstr(screen, "file"));
    pane_quit(pane);
}
END_TEST

START_TEST(every_window_size_is_drawn_or_declined)
{
    Pane *pane = browse_rooms();
    pane_resize(pane, 40, 12);
    pane_keys(pane, "End");
    pane_wait(pane, "Level 30/30");
    pane_keys(pane, "b");
    pane_wait(pane, "Collections");
    pane_resize(pane, 200, 60);
    pane_wait(pane, "Corridors");
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_level_is_found_by_its_title_and_played);
    tcase_add_test(tests, a_number_jumps_to_its_level);
    tcase_add_test(tests, a_solved_level_shows_its_best_score);
    tcase_add_test(tests, a_bad_level_gives_its_reason_and_can_be_mended);
    tcase_add_test(tests, own_files_are_listed_and_others_can_be_picked);
    tcase_add_test(tests, a_guest_sees_no_files);
    tcase_add_test(tests, every_window_size_is_drawn_or_declined);
}
