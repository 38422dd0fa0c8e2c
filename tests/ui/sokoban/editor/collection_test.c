#include "sokoban/editor/solutions.h"
#include "support/collections.h"
#include "support/pane.h"
#include "support/test.h"

#include <zip.h>

#define THREE                                                                                \
    "Title: Set\n\n" TINY "Title: One\n\n6#|#@-$.#|6#\nTitle: Two\n\n7#|#@--$.#|7#\nTitle: " \
    "Three\n"

static void write_notes(Pane *pane, const char *key, const char *title, const char *comment)
{
    pane_keys(pane, key);
    pane_wait(pane, "Comment");
    pane_type(pane, title);
    pane_keys(pane, "Down Down");
    pane_type(pane, comment);
    pane_keys(pane, "Enter e n d Escape");
    pane_wait_gone(pane, "Comment");
}

static Collection *save_and_read(Pane *pane, const char *path)
{
    pane_keys(pane, "C-s");
    pane_wait(pane, "Saved to");
    pane_quit(pane);
    return must_read(path);
}

START_TEST(three_levels_are_written_with_comments_reordered_saved_and_reopened)
{
    const char *path = scratch_path("mine.sok");
    Pane *pane = pane_start(WORDS("edit", path));
    pane_keys(pane, "5 Down 3 Enter 1 d 3 d 5 e Down A n n Enter");
    write_notes(pane, "e", "First", "One push.");
    pane_keys(pane, "n 6 Down 3 Enter 1 d 3 d d 5");
    write_notes(pane, "e", "Second", "Two pushes.");
    pane_keys(pane, "n 7 Down 3 Enter 1 d 3 d d d 5");
    write_notes(pane, "e", "Third", "Three pushes.");
    pane_keys(pane, "b");
    write_notes(pane, "t", "Corridors", "Straight on.");
    pane_keys(pane, "g Left Left Enter");
    pane_wait(pane, "1 Third");
    g_autoptr(Collection) saved = save_and_read(pane, path);
    ck_assert_str_eq(saved->comments, "Straight on.\nend");
    ck_assert_str_eq(rows_of(saved, 1), "#######|#@$--.#|#######");
    ck_assert_str_eq(saved->entries[1].comments, "One push.\nend");
    ck_assert_str_eq(saved->entries[2].author, "Ann");

    pane = pane_start(WORDS("edit", path));
    const char *const shown[] = {"Corridors", "1 Third", "2 First", "3 Second", "Three pushes."};
    for (size_t i = 0; i < G_N_ELEMENTS(shown); i++)
        pane_wait(pane, shown[i]);
    pane_keys(pane, "Right Right Enter e");
    pane_wait(pane, "level 3 of 3");
    pane_wait(pane, "Two pushes.");
    pane_keys(pane, "Enter");
    pane_quit(pane);
}
END_TEST

START_TEST(a_long_pasted_comment_is_kept_whole_even_by_a_hang_up)
{
    const char *path = scratch_file("one.sok", TINY);
    g_autoptr(GString) text = g_string_new("First.\n\n");
    for (int i = 0; i < 400; i++)
        g_string_append(text, "word ");
    Pane *pane = pane_start(WORDS("edit", path));
    pane_keys(pane, "e Tab Tab");
    pane_paste(pane, text->str);
    pane_wait(pane, "word word");
    pane_hang_up(pane);
    pane = pane_start(WORDS("edit", path));
    g_autoptr(Collection) saved = save_and_read(pane, path);
    ck_assert(g_str_has_prefix(saved->entries[0].comments, "First.\n\nword word"));
    ck_assert_int_eq(count_of(saved->entries[0].comments, "word"), 400);
}
END_TEST

START_TEST(a_comment_wraps_on_the_screen_and_not_in_the_file)
{
    const char *path = scratch_file("one.sok", TINY);
    g_autofree char *wide = g_strnfill(60, 'x');
    Pane *pane = pane_start(WORDS("edit", path));
    pane_keys(pane, "e Tab Tab");
    pane_type(pane, wide);
    pane_type(pane, " second row");
    pane_wait(pane, "   second row");
    pane_wait(pane, wide);
    pane_keys(pane, "Home 2 Up 1 End 3 Right BSpace Escape");
    pane_wait_gone(pane, "Comment");
    g_autoptr(Collection) saved = save_and_read(pane, path);
    g_autofree char *expected = g_strconcat("x1", wide + 1, "32second row", NULL);
    ck_assert_str_eq(saved->entries[0].comments, expected);
}
END_TEST

START_TEST(a_zip_file_is_edited_as_a_copy)
{
    const char *path = scratch_path("set.zip");
    const char *copy = scratch_path("copy.sok");
    zip_t *zip = zip_open(path, ZIP_CREATE, NULL);
    zip_file_add(zip, "set.sok", zip_source_buffer(zip, THREE, strlen(THREE), 0), 0);
    ck_assert_int_eq(zip_close(zip), 0);
    Pane *pane = pane_start(_i ? WORDS("edit", path, "--level", "2") : WORDS("edit", path));
    pane_wait(pane, "This is a copy");
    pane_keys(pane, _i ? "f C-s" : "> C-s");
    pane_wait(pane, "Save as");
    pane_type(pane, copy);
    pane_keys(pane, "Enter");
    pane_wait(pane, "Saved to");
    pane_quit(pane);
    g_autoptr(Collection) saved = must_read(copy);
    g_autoptr(Collection) zipped = must_read(path);
    ck_assert_uint_eq(saved->count, _i ? 1 : 3);
    ck_assert_str_eq(saved->entries[0].title, "Two");
    ck_assert_str_eq(zipped->entries[0].title, "One");
}
END_TEST

START_TEST(a_reverse_solution_counts_turns_and_breaks)
{
    Pane *pane =
        pane_start(WORDS("edit", scratch_file("one.sok", "6#|#@$-.#|6#\n\nSolution\n[rr]LL\n")));
    pane_wait(pane, "Solutions 1");
    pane_paste(pane, "[rr]L");
    pane_wait(pane, "do not lead to the start");
    pane_paste(pane, "[rr]LL");
    pane_keys(pane, "o");
    pane_wait(pane, "Size 3x6");
    pane_wait(pane, "Solutions 2");
    pane_keys(pane, "s 0");
    pane_wait(pane, "This breaks 2 stored solutions");
    pane_quit(pane);
}
END_TEST

START_TEST(levels_are_copied_deleted_dragged_and_all_of_it_undone)
{
    Pane *pane = pane_start(WORDS("edit", scratch_file("set.sok", THREE)));
    const Spot drag[] = {pane_find(pane, "1 One"), pane_find(pane, "2 Two"),
                         pane_find(pane, "3 Three")};
    pane_drag(pane, drag, 3);
    pane_wait(pane, "3 One");
    pane_keys(pane, "c");
    pane_wait(pane, "4 One");
    pane_keys(pane, "Home x");
    pane_wait(pane, "1 Three");
    pane_keys(pane, "u u u");
    pane_wait(pane, "1 One");
    pane_wait_gone(pane, "Unsaved");
    pane_paste(pane, TINY "Title: Four\n\n" TINY "Title: Five\n");
    pane_wait(pane, "Level 3/5");
    pane_keys(pane, "u");
    pane_wait(pane, "3 Three");
    pane_quit(pane);
}
END_TEST

START_TEST(two_editors_of_one_file_keep_both_drafts_and_both_saves)
{
    const char *path = scratch_file("set.sok", THREE);
    const char *const numbers[] = {"1", "2"};
    Pane *panes[2];
    for (int i = 0; i < 2; i++) {
        panes[i] = pane_start(WORDS("edit", path, "--level", numbers[i]));
        pane_keys(panes[i], "o");
        pane_wait(panes[i], "Unsaved");
    }
    for (int i = 0; i < 2; i++)
        pane_hang_up(panes[i]);
    for (int i = 2; i-- > 0;) {
        panes[i] = pane_start(WORDS("edit", path, "--level", numbers[i]));
        pane_wait(panes[i], i ? "Size 3x6" : "Size 3x5");
    }
    for (int i = 0; i < 2; i++)
        pane_keys(panes[i], "C-s q");
    for (int i = 0; i < 2; i++)
        pane_wait_exit(panes[i]);
    g_autoptr(Collection) saved = must_read(path);
    ck_assert(saved->entries[0].level.width == 3 && saved->entries[1].level.width == 3);
}
END_TEST

START_TEST(a_title_changed_on_disk_stays_or_is_asked_about)
{
    const char *path = scratch_file("one.sok", TINY "Title: Old\n");
    Pane *pane = pane_start(WORDS("edit", path));
    scratch_file("one.sok", TINY "Title: New\n");
    pane_keys(pane, _i ? "e 2 Enter C-s" : "f C-s");
    if (_i) {
        pane_wait(pane, "Keep both");
        pane_keys(pane, "b");
    }
    pane_wait(pane, "changes that others made");
    ck_assert_str_eq(content_of(path), _i ? TINY "Title: New\n\n" TINY "Title: Old2\n"
                                          : "#####\n#.$@#\n#####\nTitle: New\n");
    pane_quit(pane);
}
END_TEST

#define NOTED TINY "Title: T\nAuthor: A\nComment:\nHard.\nComment-End:\n\nSolution\nR\n"

START_TEST(a_comment_and_a_solution_survive_paste_copy_and_save_as)
{
    const char *copy = scratch_path("copy.sok");
    Pane *pane = pane_start(WORDS("edit", scratch_file("set.sok", THREE), "--level", "2"));
    pane_paste(pane, NOTED);
    pane_wait(pane, "Solutions 1");
    pane_keys(pane, "c");
    ck_assert_str_eq(pane_clipboard(pane), NOTED);
    pane_keys(pane, "C-a");
    pane_wait(pane, "Save as");
    pane_type(pane, copy);
    pane_keys(pane, "Enter");
    pane_wait(pane, "Save how much?");
    pane_keys(pane, _i ? "l" : "w");
    pane_wait(pane, "Saved to");
    ck_assert_contains(content_of(copy), NOTED);
    ck_assert_int_eq(count_of(content_of(copy), "@"), _i ? 1 : 3);
    ck_assert_int_eq(count_of(pane_text(pane), "Unsaved"), _i);
    pane_quit(pane);
}
END_TEST

START_TEST(a_test_win_is_stored_and_turns_with_the_level)
{
    const char *path = scratch_file("one.sok", TINY);
    Pane *pane = pane_start(WORDS("edit", path));
    pane_keys(pane, "t Right");
    pane_wait(pane, "Solved");
    pane_click_text(pane, "Leave");
    pane_wait(pane, "Solutions 1");
    pane_keys(pane, "o");
    g_autoptr(Collection) saved = save_and_read(pane, path);
    ck_assert_str_eq(saved->entries[0].move_lists[0].title, "Solution (author)");
    ck_assert_str_eq(saved->entries[0].move_lists[0].moves, "D");
}
END_TEST

START_TEST(the_solvers_solution_is_saved_with_a_redrawn_level_only)
{
    const char *path = scratch_file("one.sok", "6#|#@$-.#|6#\n");
    Pane *pane = pane_start(WORDS("edit", path));
    pane_keys(pane, _i ? "d 0 d 3" : "f");
    pane_wait(pane, "Unsaved");
    pane_wait(pane, _i ? "2 moves and 1 push" : "It can be solved");
    g_autoptr(Collection) saved = save_and_read(pane, path);
    ck_assert_uint_eq(solutions_count(saved->entries), (size_t)_i);
}
END_TEST

/* Keys, from the player's square of a wide room, and the level afterwards. */
static const char *const rectangles[][2] = {
    {"d d x d s 6", "#######\n#@$## #\n#  ##.#\n#######\n"},
    {"x d g s d Enter", "#######\n#     #\n# @$ .#\n#######\n"},
    {"x d x d d p f Enter", "#######\n#  $@ #\n#    .#\n#######\n"},
    {"d x c s p Enter", "#######\n#@$   #\n# $  .#\n#######\n"},
    {"x d g s Escape", "#######\n#@$   #\n#    .#\n#######\n"},
    {"s x d d 6 C-t", "#######\n#@$   #\n#### .#\n   ####\n"},
    {"C-u r R Enter", "######\n#@ $.#\n######\n\nSolution (author)\nrR\n"},
};

START_TEST(rectangles_tidying_and_moves_change_the_level)
{
    Pane *pane = pane_start(WORDS("edit", scratch_file("one.sok", "7#|#@$3-#|#4-.#|7#")));
    pane_keys(pane, rectangles[_i][0]);
    pane_wait(pane, "Undo");
    pane_keys(pane, "c");
    ck_assert_str_eq(pane_clipboard(pane), rectangles[_i][1]);
    pane_quit(pane);
}
END_TEST

START_TEST(the_check_lists_what_is_wrong)
{
    const char *path = scratch_file(
        "set.sok",
        TINY "\n3#|#.#|#$#|#@#|3#\n\nSolution\nU\n\n5#|#@$-#|5#\n\n5#|#$@.#|5#\n\n6#|#@$x.#|6#\n");
    Pane *pane = pane_start(WORDS("edit", path));
    pane_keys(pane, "v");
    const char *const shown[] = {
        "finished",          "A duplicate of level 1", "Unplayable: it has 1 box",
        "a stray character", "it cannot be solved",    "the solver found one"};
    for (size_t i = 0; i < G_N_ELEMENTS(shown); i++)
        pane_wait(pane, shown[i]);
    pane_keys(pane, "i v");
    ck_assert_ptr_null(strstr(pane_wait(pane, "finished"), "the solver found one"));
    pane_keys(pane, "Down Enter");
    pane_wait(pane, "level 3 of 5");
    g_autoptr(Collection) saved = save_and_read(pane, path);
    ck_assert_uint_eq(solutions_count(saved->entries), 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, three_levels_are_written_with_comments_reordered_saved_and_reopened);
    tcase_add_test(tests, a_long_pasted_comment_is_kept_whole_even_by_a_hang_up);
    tcase_add_test(tests, a_comment_wraps_on_the_screen_and_not_in_the_file);
    tcase_add_loop_test(tests, a_zip_file_is_edited_as_a_copy, 0, 2);
    tcase_add_test(tests, a_reverse_solution_counts_turns_and_breaks);
    tcase_add_test(tests, levels_are_copied_deleted_dragged_and_all_of_it_undone);
    tcase_add_test(tests, two_editors_of_one_file_keep_both_drafts_and_both_saves);
    tcase_add_loop_test(tests, a_title_changed_on_disk_stays_or_is_asked_about, 0, 2);
    tcase_add_loop_test(tests, a_comment_and_a_solution_survive_paste_copy_and_save_as, 0, 2);
    tcase_add_test(tests, a_test_win_is_stored_and_turns_with_the_level);
    tcase_add_loop_test(tests, the_solvers_solution_is_saved_with_a_redrawn_level_only, 0, 2);
    tcase_add_loop_test(tests, rectangles_tidying_and_moves_change_the_level, 0,
                        G_N_ELEMENTS(rectangles));
    tcase_add_test(tests, the_check_lists_what_is_wrong);
}
