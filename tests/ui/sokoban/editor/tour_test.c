#include "support/collections.h"
#include "support/test.h"
#include "support/tour.h"

/* Solved, a duplicate of that, unplayable, unsolvable and unsolved. */
#define FLAWED \
    TINY "\nSolution\nR\n\n3#|#.#|#$#|#@#|3#\n\n5#|#@$-#|5#\n\n5#|#$@.#|5#\n\n6#|#@$-.#|6#\n"

static void visit(Pane *pane, const char *keys, const char *name, const char *message)
{
    pane_keys(pane, keys);
    tour_stop(pane, name, message);
}

/* A dialog or a form, which covers part of the screen. */
static void visit_box(Pane *pane, const char *keys, const char *name, const char *message)
{
    pane_keys(pane, keys);
    tour_stop_with_hidden_text(pane, name, message);
}

static void glance(Pane *pane, const char *keys, const char *name, const char *message)
{
    visit_box(pane, keys, name, message);
    pane_keys(pane, "Escape");
    pane_wait_gone(pane, message);
}

static void visit_help(Pane *pane, const char *name, const char *last_line)
{
    g_autofree char *end = g_strconcat(name, "-end", NULL);
    visit_box(pane, "F1", name, _("Scroll"));
    glance(pane, "End", end, last_line);
}

START_TEST(the_level_in_hand)
{
    tour_begin(_i);
    Pane *pane = pane_start(WORDS("edit", scratch_file("1.sok", "6#|#@$-.#|6#\n\nSolution\nRR\n")));
    tour_stop(pane, "editor", _("It can be solved: one way takes %s and %s."));
    visit_help(pane, "editor-help", _("Go to the next unsaved draft"));
    visit(pane, "t", "test-play", _("Esc returns to the editor."));
    pane_keys(pane, "Escape");
    pane_wait_gone(pane, _("Esc returns to the editor."));
    glance(pane, "z", "size", _("Resize"));
    glance(pane, "n", "new-level", _("New level"));
    glance(pane, "C-n", "new-collection", _("New collection"));
    visit_box(pane, "C-u", "build", _("Build from moves"));
    glance(pane, "r Enter", "build-refused", C_("a list of them", "Moves"));
    glance(pane, "e Tab Tab", "notes", _("Enter starts a new line. Press Esc when you are done."));
    visit(pane, "g", "grab", _("The arrows move the whole level. Press %s to let go."));
    visit(pane, "g x", "select", _("Selected: %dx%d. Move or drag to change it; 0 to 6 fill it."));
    visit(pane, "c", "copied", _("Press %s to paste it, here or in another level."));
    visit(pane, "p", "block", _("The arrows move the block. Enter puts it down, Esc does not."));
    visit(pane, "Enter 0", "broken",
          _("This breaks a stored solution. Press %s to undo, or %s to drop it."));
    visit(pane, "v", "pen", _("The pen is down: moving paints. Press %s to lift it."));
    visit(pane, "v", "unplayable", _("there is no player"));
    glance(pane, "Escape", "unsaved", _("Discard the changes"));
    pane_quit(pane);
}
END_TEST

START_TEST(the_collection_and_its_file)
{
    tour_begin(_i);
    const char *path = scratch_file("1.sok", FLAWED);
    Pane *pane = pane_start(WORDS("edit", path));
    tour_stop(pane, "list", _("Untitled collection"));
    visit_help(pane, "list-help", _("Go to the next unsaved draft"));
    glance(pane, "t", "about", _("About the collection"));
    visit(pane, "g", "moving", _("The arrows move this level. Press Enter to put it down."));
    glance(pane, "/", "move-to", _("Move the level to"));
    visit(pane, "Enter v", "check", _("The check is finished."));
    visit_help(pane, "check-help", _("Store the solutions that the solver has found"));
    visit(pane, "i", "stored",
          P_("%zu solution is stored with its level.",
             "%zu solutions are stored with their levels.", 2));
    visit(pane, "End x", "deleted", _("Level %d is deleted. Press %s to undo."));
    scratch_file("1.sok", "Title: 1\n\n" FLAWED);
    pane_keys(pane, "t 2 Enter");
    glance(pane, "C-s", "conflict", _("Keep both versions"));
    visit_box(pane, "Enter C-a", "save-as", _("Save as .sok, .xsb, .rle, .slc or .chf"));
    pane_type(pane, scratch_file("2.sok", TINY));
    visit_box(pane, "Enter", "extent", _("The whole collection"));
    glance(pane, "w", "overwrite", _("Overwrite all of it"));
    pane_keys(pane, "C-a");
    tour_wait(pane, _("Save as .sok, .xsb, .rle, .slc or .chf"));
    pane_type(pane, "3.4");
    visit_box(pane, "Enter", "not-saved", _("Not saved"));
    pane_quit(pane);
}
END_TEST

/* The file that a solved level with Chinese notes is saved as, with a draft in between. */
static const char *write_level(const char *name, int language)
{
    const char *path = scratch_path(name);
    Pane *pane = pane_start(WORDS("edit", path));
    pane_keys(pane, "5 Down 3 Enter 1 d 3 d 5 e");
    pane_type(pane, "推箱子");
    pane_keys(pane, "Enter t Right");
    pane_wait(pane, _("Solved"));
    pane_quit(pane);
    if (language >= 0)
        tour_begin(language);
    else
        tour_end();
    pane = pane_start(WORDS("edit", path));
    pane_keys(pane, "C-s");
    wait_for_file(path, "推箱子");
    pane_quit(pane);
    return content_of(path);
}

START_TEST(files_are_the_same_in_every_language)
{
    const char *begun_in_english = write_level("1.sok", TOUR_SIMPLIFIED);
    ck_assert_str_eq(write_level("2.sok", -1), begun_in_english);
    ck_assert_str_eq(begun_in_english, TINY "Title: 推箱子\n\nSolution (author)\nR\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_level_in_hand, 0, TOUR_LANGUAGES);
    tcase_add_loop_test(tests, the_collection_and_its_file, 0, TOUR_LANGUAGES);
    tcase_add_test(tests, files_are_the_same_in_every_language);
}
