#include "music/mpv.h"
#include "support/direct.h"
#include "support/image_files.h"
#include "support/pane.h"
#include "support/test.h"

#include <glib.h>
#include <unistd.h>

static const char *card(const char *name)
{
    return card_as_jpeg(name, (JpegKind){.width = 160, .height = 120});
}

static const char *holiday(void)
{
    card("holiday/IMG_10.jpg");
    card("holiday/IMG_2.JPG");
    scratch_file("holiday/IMG_3.jpg", "no picture");
    scratch_file("holiday/notes.txt", "not even by its name");
    card("holiday/beach/shell.jpg");
    ck_assert_int_eq(symlink("..", scratch_path("holiday/beach/loop")), 0);
    return scratch_path("holiday");
}

START_TEST(a_folder_is_played_through_in_order_and_resumed)
{
    const char *folder = holiday();
    Pane *pane = pane_start(WORDS("picture", folder));
    pane_wait(pane, "3x3, IMG_2.JPG");
    pane_keys(pane, "n");
    ck_assert_contains(pane_wait(pane, "3x3, IMG_10.jpg"), "Passed over IMG_3.jpg: not a JPEG");
    pane_keys(pane, "Enter Right Enter");
    pane_wait(pane, "Moves 1");
    pane_quit(pane);
    pane = pane_start(_i ? WORDS("picture") : WORDS("picture", folder));
    ck_assert_contains(pane_wait(pane, "Moves 1"), "IMG_10.jpg");
    pane_keys(pane, "n");
    pane_wait(pane, "3x3, shell.jpg");
    pane_keys(pane, "n");
    pane_wait(pane, "3x3, IMG_2.JPG");
    pane_quit(pane);
}
END_TEST

START_TEST(the_sliding_puzzle_goes_through_a_folder_too)
{
    const char *const *command = WORDS("slide", "--size", "2x2", "--picture", holiday());
    const char *save = scratch_path("state/puzzlegames/saves/slide");
    Pane *pane = pane_start(command);
    pane_wait(pane, "n Next");
    pane_keys(pane, "n");
    pane_wait(pane, "Passed over IMG_3.jpg");
    pane_quit(pane);
    ck_assert_contains(content_of(save), "IMG_10.jpg");
    pane = pane_start(_i ? WORDS("slide") : command);
    pane_wait(pane, "n Next");
    pane_keys(pane, "o");
    pane_click_text(pane, "Next photo");
    wait_for_file(save, "shell.jpg");
    pane_quit(pane);
}
END_TEST

START_TEST(a_win_offers_the_next_photo)
{
    Pane *pane = pane_start(WORDS("picture", holiday(), "--size", "2x2"));
    pane_wait(pane, "Moves");
    pane_keys(pane, "o");
    pane_click_text(pane, "Next photo");
    pane_wait(pane, "2x2, IMG_10.jpg");
    pane_quit(pane);
}
END_TEST

START_TEST(a_folder_with_nothing_to_play_is_refused)
{
    scratch_file("empty/notes.txt", "");
    scratch_file("bad/a.jpg", "");
    Outcome outcome = run_program(WORDS("picture", scratch_path("empty")));
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_contains(outcome.err, "empty: the folder has no pictures");
    outcome = run_program(WORDS("picture", scratch_path("bad")));
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_contains(outcome.err, "a.jpg: the file is empty");
    Direct direct = direct_start(program_words(WORDS("picture", scratch_path("bad"))));
    outcome = direct_finish(&direct);
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_contains(outcome.err, "a.jpg: the file is empty");
}
END_TEST

START_TEST(the_gallery_offers_folders_and_recent_photos_and_forgets_them)
{
    Pane *pane = pane_start(WORDS("picture", holiday()));
    pane_wait(pane, "Moves");
    pane_keys(pane, "p");
    ck_assert_contains(pane_wait(pane, "Lighthouse"), "IMG_2.JPG");
    pane_click_text(pane, "holiday");
    pane_wait(pane, "Unreadable");
    pane_click_text(pane, "beach");
    pane_click_text(pane, "shell.jpg");
    pane_wait(pane, "3x3, shell.jpg");
    pane_keys(pane, "p");
    ck_assert_contains(pane_wait(pane, "Page 1/2"), "beach");
    pane_keys(pane, "Home DC DC DC DC DC");
    ck_assert_contains(pane_wait_gone(pane, "Page 1"), "Lighthouse");
    pane_quit(pane);
    ck_assert(g_file_test(scratch_path("holiday/IMG_2.JPG"), G_FILE_TEST_EXISTS));
}
END_TEST

START_TEST(the_desktops_pictures_folder_has_pages_of_thumbnails)
{
    for (int i = 1; i <= 20; i++)
        card(until_test_ends(g_strdup_printf("Bilder/p%d.jpg", i)));
    scratch_file(
        "config/user-dirs.dirs",
        until_test_ends(g_strdup_printf("XDG_PICTURES_DIR=\"%s\"\n", scratch_path("Bilder"))));
    Pane *pane = pane_start(WORDS("picture", "fox"));
    pane_keys(pane, "p");
    pane_click_text(pane, "Bilder");
    pane_wait(pane, "Page 1/3");
    pane_keys(pane, "NPage Down Down Right");
    pane_wait(pane, "Page 3/3");
    pane_wait_gone(pane, "││"); /* the last empty frame has been filled */
    pane_keys(pane, "Enter");
    pane_wait(pane, "3x3, p18.jpg");
    pane_keys(pane, "n");
    pane_wait(pane, "3x3, p19.jpg");
    pane_quit(pane);
}
END_TEST

START_TEST(in_free_mode_a_piece_is_dragged_anywhere_for_records_of_its_own)
{
    Pane *pane = pane_start(WORDS("picture", "fox", "--free", "--seed", "1"));
    pane_wait(pane, "3x3 free, Fox");
    pane_drag(pane, (Spot[]){{8, 3}, {25, 10}, {38, 18}}, 3);
    pane_wait(pane, "Moves 1");
    pane_quit(pane);
    pane = pane_start(WORDS("picture"));
    ck_assert_contains(pane_wait(pane, "Moves 1"), "3x3 free, Fox");
    pane_keys(pane, "o");
    pane_wait(pane, "Solved");
    wait_for_file(scratch_path("state/puzzlegames/records/picture"), "-free ");
    pane_keys(pane, "n c Down Down Down Left Enter");
    pane_wait(pane, "3x3, Fox");
    pane_drag(pane, (Spot[]){{8, 3}, {25, 10}, {38, 18}}, 3);
    ck_assert_contains(pane_wait(pane, "next to it"), "Moves 0");
    pane_quit(pane);
}
END_TEST

START_TEST(a_photo_or_a_folder_dropped_on_the_board_opens)
{
    Pane *pane = pane_start(WORDS("picture", "fox"));
    pane_paste(pane, until_test_ends(g_strdup_printf("'%s' ", card("my cat.jpg"))));
    pane_wait(pane, "3x3, my cat.jpg");
    pane_paste(pane, scratch_file("letter.txt", "Dear all"));
    pane_wait(pane, "That picture cannot be used");
    pane_keys(pane, "Enter");
    pane_paste(pane, holiday());
    ck_assert_contains(pane_wait(pane, "3x3, IMG_2.JPG"), "n Next");
    pane_quit(pane);
}
END_TEST

START_TEST(music_starts_by_itself_if_asked_to)
{
    g_setenv(MPV_OPTIONS_VARIABLE, "--ao=null", true);
    scratch_file("config/puzzlegames/settings", "puzzlegames-settings 1\nmusic-at-start on\n");
    Pane *pane = pane_start(WORDS("picture"));
    pane_wait(pane, "♪");
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_folder_is_played_through_in_order_and_resumed, 0, 2);
    tcase_add_loop_test(tests, the_sliding_puzzle_goes_through_a_folder_too, 0, 2);
    tcase_add_test(tests, a_win_offers_the_next_photo);
    tcase_add_test(tests, a_folder_with_nothing_to_play_is_refused);
    tcase_add_test(tests, the_gallery_offers_folders_and_recent_photos_and_forgets_them);
    tcase_add_test(tests, the_desktops_pictures_folder_has_pages_of_thumbnails);
    tcase_add_test(tests, in_free_mode_a_piece_is_dragged_anywhere_for_records_of_its_own);
    tcase_add_test(tests, a_photo_or_a_folder_dropped_on_the_board_opens);
    tcase_add_test(tests, music_starts_by_itself_if_asked_to);
}
