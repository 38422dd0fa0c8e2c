#include "base/file.h"
#include "base/paths.h"
#include "support/collections.h"
#include "support/pane.h"
#include "support/test.h"

#include <glib.h>
#include <stdio.h>
#include <sys/stat.h>

/* Without colour and in ASCII, a wall is the only thing drawn with '#'. */
static Pane *start_plain(const char *const *arguments)
{
    return pane_start_with(&(PaneSetup){.environment = WORDS("NO_COLOR=1", "LC_ALL=C"),
                                        .command = program_words(arguments)});
}

/* The middle of a square of a walled level, which is what is drawn right of the palette. */
static Spot spot_of(Pane *pane, Spot size, int x, int y)
{
    enum { PALETTE_COLUMNS = 24 };
    Spot first = {-1, -1};
    Spot last = {0, 0};
    Spot at = {0, 0};
    for (const char *cell = pane_text(pane); *cell; cell++) {
        if (*cell == '#' && at.x >= PALETTE_COLUMNS) {
            first = first.x < 0 ? at : first;
            last = at;
        }
        at = *cell == '\n' ? (Spot){0, at.y + 1} : (Spot){at.x + 1, at.y};
    }
    ck_assert_int_ge(first.x, 0);
    return (Spot){first.x + (last.x + 1 - first.x) * (2 * x + 1) / (2 * size.x),
                  first.y + (last.y + 1 - first.y) * (2 * y + 1) / (2 * size.y)};
}

static void save_as(Pane *pane, const char *key, const char *path)
{
    pane_keys(pane, key);
    pane_wait(pane, "Save as");
    pane_type(pane, path);
    pane_keys(pane, "Enter");
}

START_TEST(a_level_is_drawn_saved_as_chf_reopened_and_won)
{
    const char *path = scratch_path("mine.chf");
    const Spot size = {7, 4};
    Pane *pane = start_plain(WORDS("edit"));
    pane_wait(pane, "New level");
    pane_keys(pane, "7 Down 4 Enter");
    pane_wait(pane, "Size 7x4");
    pane_wait(pane, "there is no player");
    const Spot stroke[] = {spot_of(pane, size, 1, 2), spot_of(pane, size, 5, 2)};
    pane_keys(pane, "1 d $ Right Right");
    pane_wait(pane, "1 box but 0 goals");
    pane_keys(pane, "5");
    pane_click_text(pane, "6 Wall");
    pane_drag(pane, stroke, 2);
    pane_wait(pane, "Row 3");
    pane_wait(pane, "It can be solved");
    save_as(pane, "C-s", path);
    pane_wait(pane, "Saved to");
    ck_assert_str_eq(content_of(path),
                     "6,6,6,6,6,6,6;\n6,1,3,0,5,0,6;\n6,6,6,6,6,6,6;\n6,6,6,6,6,6,6;\n-1");
    pane_keys(pane, "u C-s");
    wait_for_file(path, "6,0,0,0,0,0,6;");
    pane_quit(pane);

    pane = pane_start(WORDS("sokoban", path));
    pane_keys(pane, "Right Right");
    pane_wait(pane, "Solved");
    pane_quit(pane);
}
END_TEST

START_TEST(saving_one_level_leaves_the_rest_of_the_file)
{
    const char *path = scratch_file(
        "set.xsb", ";\xE9\r\n5#|#@$.#|5#\r\n\r\n; two\r\n#####\r\n#@$.#\r\n#####\r\nnote");
    Pane *pane = pane_start(WORDS("edit", path, "--level", "2"));
    pane_wait(pane, "set.xsb, level 2");
    pane_keys(pane, "f e Down Z Enter C-s q"); /* quitting at once must not lose the save */
    pane_wait_exit(pane);
    ck_assert_str_eq(
        content_of(path),
        ";\xE9\r\n5#|#@$.#|5#\r\n\r\n; two\r\n#####\r\n#.$@#\r\n#####\r\nAuthor: Z\r\n\r\nnote");
}
END_TEST

START_TEST(solutions_to_the_old_board_are_kept_and_pointed_out)
{
    const char *path = scratch_file("one.sok", TINY "\nSolution\nR\n");
    Pane *pane = pane_start(WORDS("edit", path));
    pane_keys(pane, "Right 0");
    pane_wait(pane, "This breaks a stored solution");
    pane_keys(pane, "C-s");
    pane_wait(pane, "for the old board");
    ck_assert_str_eq(content_of(path), "#####\n#@ .#\n#####\n\nSolution\nR\n");
    pane_keys(pane, "C-x C-s");
    pane_wait_gone(pane, "Solutions");
    pane_wait(pane, "Saved to");
    ck_assert_str_eq(content_of(path), "#####\n#@ .#\n#####\n");
    pane_quit(pane);
}
END_TEST

START_TEST(a_draft_survives_a_hang_up_with_its_undo)
{
    const char *path = scratch_file("one.sok", TINY);
    Pane *pane = pane_start(WORDS("edit", path));
    pane_keys(pane, "z 8 Enter o");
    pane_wait(pane, "Size 3x8");
    pane_hang_up(pane);
    ck_assert_str_eq(content_of(path), TINY);

    pane = pane_start(_i ? WORDS("edit", path) : WORDS("edit"));
    pane_wait(pane, "draft is back");
    pane_wait(pane, "Size 3x8");
    pane_keys(pane, "u C-s");
    wait_for_file(path, "#@$.   #");
    pane_quit(pane);

    pane = pane_start(WORDS("edit"));
    pane_wait(pane, "New level");
    pane_quit(pane);
}
END_TEST

START_TEST(the_first_format_of_a_draft_still_opens)
{
    const char *sample = content_of("tests/samples/save-editor-1.txt");
    char *path = until_test_ends(path_of_user(PATH_STATE, "saves/editor"));
    ck_assert(file_make_parents(path, NULL) && file_write(path, sample, strlen(sample), NULL));
    Pane *pane = pane_start(WORDS("edit"));
    pane_keys(pane, "c");
    ck_assert_str_eq(pane_clipboard(pane), "######\n#@$ .#\n######\nTitle: Sample\nAuthor: A\n");
    pane_quit(pane);
}
END_TEST

START_TEST(it_asks_before_dropping_changes)
{
    Pane *pane = pane_start(WORDS("edit", scratch_file("one.sok", TINY)));
    pane_keys(pane, "o Escape");
    pane_wait(pane, "Unsaved changes");
    pane_keys(pane, "k");
    pane_wait_gone(pane, "Size 3x5");
    pane_quit(pane);

    pane = pane_start(WORDS("edit", scratch_file("other.sok", "6#|#@-$.#|6#")));
    pane_wait(pane, "Size 6x3");
    pane_keys(pane, "C-d");
    pane_wait(pane, "Size 3x5");
    pane_keys(pane, "C-n Enter");
    pane_wait(pane, "Unsaved changes");
    pane_keys(pane, "x");
    pane_wait(pane, "Size 9x8");
    pane_keys(pane, "C-d");
    pane_wait(pane, "no other unsaved draft");
    pane_quit(pane);
}
END_TEST

START_TEST(it_asks_before_overwriting_another_file)
{
    const char *other = scratch_file("other.sok", "6#|#@-$.#|6#\n");
    Pane *pane = pane_start(WORDS("edit", scratch_file("one.chf", TINY)));
    save_as(pane, "C-a", other);
    pane_wait(pane, "exists already");
    ck_assert_str_eq(content_of(other), "6#|#@-$.#|6#\n");
    pane_keys(pane, _i ? "o" : "+");
    pane_wait(pane, "Saved to");
    ck_assert_str_eq(content_of(other), _i ? TINY : "6#|#@-$.#|6#\n\n5#|#@$.#|5#\n");
    pane_quit(pane);
}
END_TEST

START_TEST(tab_completes_the_name_that_is_typed)
{
    scratch_file("set/apple.sok", TINY);
    scratch_file("set/pear.sok", TINY);
    Pane *pane = pane_start(WORDS("edit", scratch_file("one.sok", TINY)));
    pane_keys(pane, "C-a");
    pane_wait(pane, "Save as");
    pane_type(pane, scratch_path("set/pe"));
    pane_keys(pane, "Tab");
    pane_wait(pane, "apple.sok");
    pane_keys(pane, "Tab Enter");
    pane_wait(pane, "pear.sok exists already");
    pane_quit(pane);
}
END_TEST

START_TEST(a_failed_save_keeps_the_file_and_the_changes)
{
    const char *path = scratch_file("one.sok", TINY);
    Pane *pane = pane_start(WORDS("edit", path));
    pane_wait(pane, "Size 5x3");
    scratch_file("one.sok", "6#|#@-$.#|6#");
    pane_keys(pane, "f C-s");
    pane_wait(pane, "Not saved");
    pane_wait(pane, "Unsaved");
    ck_assert_str_eq(content_of(path), "6#|#@-$.#|6#");
    pane_quit(pane);
}
END_TEST

START_TEST(keys_work_while_a_save_waits)
{
    const char *path = scratch_path("slow.sok");
    ck_assert_int_eq(mkfifo(path, 0600), 0); /* writing to it waits for a reader */
    Pane *pane = pane_start(WORDS("edit", scratch_file("one.sok", TINY)));
    save_as(pane, "C-a", path);
    pane_wait(pane, "exists already");
    pane_keys(pane, "o");
    pane_wait(pane, "Saving");
    pane_keys(pane, "o");
    pane_wait(pane, "Size 3x5");
    FILE *pipe = fopen(path, "r");
    ck_assert_ptr_nonnull(pipe);
    pane_wait(pane, "Saved to");
    pane_wait(pane, "Unsaved");
    char written[sizeof TINY] = {0};
    ck_assert_uint_eq(fread(written, 1, strlen(TINY), pipe), strlen(TINY));
    ck_assert_str_eq(written, TINY);
    fclose(pipe);
    pane_quit(pane);
}
END_TEST

START_TEST(the_last_of_two_quick_saves_is_kept)
{
    const char *path = scratch_file("one.sok", TINY);
    Pane *pane = pane_start(WORDS("edit", path));
    pane_keys(pane, "f C-s o C-s q");
    pane_wait_exit(pane);
    ck_assert_str_eq(content_of(path), "###\n#.#\n#$#\n#@#\n###\n");
}
END_TEST

START_TEST(a_stray_character_is_pointed_out)
{
    Pane *pane = pane_start(WORDS("edit", scratch_file("one.sok", "6#|#@$x.#|6#")));
    pane_wait(pane, "Shown as floor: 'x' at row 2, column 4");
    pane_keys(pane, "C-s");
    wait_for_file(scratch_path("one.sok"), "6#|#@$-.#|6#");
    pane_quit(pane);
}
END_TEST

START_TEST(one_key_test_plays_and_returns)
{
    Pane *pane = pane_start(WORDS("edit", scratch_path("new.slc")));
    pane_keys(pane, "Enter t");
    pane_wait(pane, "It cannot be played: there is no player");
    pane_paste(pane, "#####\n#$ .#\n# @ #\n#####\n");
    pane_wait(pane, "it cannot be solved");
    pane_keys(pane, "Space Right $ t Left");
    pane_wait(pane, "Moves 1");
    pane_keys(pane, "Escape");
    pane_wait(pane, "It can be solved");
    pane_keys(pane, "C-s");
    wait_for_file(scratch_path("new.slc"), "<L># $.#</L>");
    pane_quit(pane);
}
END_TEST

START_TEST(the_pen_paints_and_the_level_can_be_grabbed)
{
    Pane *pane = pane_start(WORDS("edit", scratch_file("one.sok", "6#|#@3-#|#4-#|6#")));
    pane_keys(pane, "Down * v Right Right v g Left g c");
    ck_assert_str_eq(pane_clipboard(pane), "######\n@   ##\n*** ##\n######\n");
    pane_keys(pane, "u u");
    pane_wait(pane, "Boxes 1");
    pane_quit(pane);
}
END_TEST

static bool differs(const char *screen, const void *before)
{
    return !g_str_equal(screen, before);
}

START_TEST(the_cursor_blinks)
{
    Pane *pane = pane_start(WORDS("edit", scratch_file("one.sok", "5#|#3-#|5#")));
    pane_wait(pane, "there is no player");
    for (int changes = 0; changes < 2; changes++)
        pane_wait_until(pane, differs, pane_text(pane));
    pane_quit(pane);
}
END_TEST

START_TEST(a_guest_has_no_files)
{
    const char *path = scratch_file("one.sok", TINY);
    ck_assert_int_eq(run_program(WORDS("edit", "--kiosk", path)).status, 2);
    Pane *pane = pane_start(WORDS("edit", "--kiosk"));
    pane_keys(pane, "Enter 1 C-s");
    pane_wait(pane, "not available to guests");
    pane_keys(pane, "C-a Escape");
    ck_assert_ptr_null(strstr(pane_wait(pane, "Unsaved changes"), "Save"));
    pane_keys(pane, "x");
    pane_quit(pane);
}
END_TEST

START_TEST(bad_input_is_one_line)
{
    const char *const *const commands[] = {
        WORDS("edit", scratch_file("one.sok", TINY), "--level", "2"),
        WORDS("edit", scratch_path("no/such.sok")),
        WORDS("edit", scratch_file("large.sok", "256#|#@$.#|5#"))};
    const char *const causes[] = {"no level 2", "no such folder", "limit of 255"};
    const Outcome outcome = run_program(commands[_i]);
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_contains(outcome.err, causes[_i]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_level_is_drawn_saved_as_chf_reopened_and_won);
    tcase_add_test(tests, saving_one_level_leaves_the_rest_of_the_file);
    tcase_add_test(tests, solutions_to_the_old_board_are_kept_and_pointed_out);
    tcase_add_loop_test(tests, a_draft_survives_a_hang_up_with_its_undo, 0, 2);
    tcase_add_test(tests, the_first_format_of_a_draft_still_opens);
    tcase_add_test(tests, it_asks_before_dropping_changes);
    tcase_add_loop_test(tests, it_asks_before_overwriting_another_file, 0, 2);
    tcase_add_test(tests, tab_completes_the_name_that_is_typed);
    tcase_add_test(tests, a_failed_save_keeps_the_file_and_the_changes);
    tcase_add_test(tests, keys_work_while_a_save_waits);
    tcase_add_test(tests, the_last_of_two_quick_saves_is_kept);
    tcase_add_test(tests, a_stray_character_is_pointed_out);
    tcase_add_test(tests, one_key_test_plays_and_returns);
    tcase_add_test(tests, the_pen_paints_and_the_level_can_be_grabbed);
    tcase_add_test(tests, the_cursor_blinks);
    tcase_add_test(tests, a_guest_has_no_files);
    tcase_add_loop_test(tests, bad_input_is_one_line, 0, 3);
}
