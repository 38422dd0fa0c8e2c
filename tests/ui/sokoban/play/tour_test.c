/* Every screen of Sokoban play, and the commands import and export, in other languages. */
#include "support/test.h"
#include "support/tour.h"

#define ROOM "#######\n#     #\n# @$ .#\n#     #\n#######\n"
#define LISTS "\nSolution\nlrlrRR\n\nSolution\nlrRR\n\nSolution\nRuu\n\nSolution\nul\n"

static Pane *play(const char *levels)
{
    return pane_start(WORDS("sokoban", scratch_file("1.sok", levels)));
}

static void visit(Pane *pane, const char *keys, const char *name, const char *message)
{
    pane_keys(pane, keys);
    tour_stop(pane, name, message);
}

static void visit_help(Pane *pane, const char *name, const char *message)
{
    pane_keys(pane, "?");
    tour_stop_with_hidden_text(pane, name, message);
    pane_keys(pane, "End");
    g_autofree char *end = g_strconcat(name, "-end", NULL);
    tour_stop_with_hidden_text(pane, end, _("Save and quit"));
    pane_keys(pane, "Escape");
}

START_TEST(a_level_is_won_and_its_solution_is_worked_on)
{
    tour_begin(_i);
    Pane *pane = pane_start(WORDS("sokoban", "first-steps"));
    ck_assert_contains(tour_stop(pane, "level", _("Walk into the box to push it onto the goal.")),
                       _("First push"));
    visit_help(pane, "help", _("Walk and push, or move the cursor"));
    visit(pane, "p", "first", _("This is the first level. Press %s for other collections."));
    visit(pane, "Enter", "cursor", _("Enter walks to the cursor, or chooses the box under it."));
    visit(pane, "Tab Enter", "box",
          _("Move to a marked square, or %s to a goal; Enter pushes it there."));
    visit(pane, "i", "hint", P_("%d push to win.", "%d pushes to win.", 3));
    visit(pane, "r z", "view", _("Turn clockwise"));
    visit(pane, "Escape Right Left Right Right Right Right", "won", _("Replay or shorten"));
    visit(pane, "v", "solutions", _("The best so far:"));
    visit(pane, "z", "shorten", _("Proven: no solution has fewer moves."));
    visit_help(pane, "shorten-help", _("Change nothing before this position"));
    visit(pane, "Right [", "stretch", _("Proven: this stretch cannot take fewer moves."));
    visit(pane, "Escape", "shortened", _("Shortened to %zu/%zu moves/pushes. Press %s to see it."));
    visit(pane, "v v", "replays", _("Moves/pushes"));
    visit(pane, "1", "replay", _("The end."));
    visit_help(pane, "replay-help", _("Play on from this position yourself"));
    visit(pane, "9 Enter", "go-to", _("The moves go from 0 to %zu."));
    visit(pane, "Escape Escape x", "copy", _("Best by pushes"));
    visit(pane, "v", "solution-copied", _("Copied the solution."));
    visit(pane, "r Right Right", "shortcut",
          P_("This rejoins a solution, in %zu move instead of %zu. Press %s to take it.",
             "This rejoins a solution, in %zu moves instead of %zu. Press %s to take it.", 4));
    visit(pane, "g", "endless", _("Deal a level"));
    visit(pane, "Enter", "generated",
          P_("Generated: %s, seed %s. It takes %d push at least.",
             "Generated: %s, seed %s. It takes %d pushes at least.", 9));
    pane_quit(pane);
}
END_TEST

START_TEST(long_work_is_toured)
{
    tour_begin(_i);
    Pane *pane = play(ROOM "Author: 7\nComment:\n1\n2\nComment-End:\n");
    tour_stop(pane, "credit", _("By %s. Press %s for the comments."));
    visit(pane, "f", "no-snapshots", _("Add"));
    visit(pane, "Escape Up Right Down", "stuck",
          _("Stuck: a crossed box can never reach a goal. Undo with %s."));
    visit(pane, "i", "lost", _("Stay here"));
    visit(pane, "u", "undone",
          P_("Undid %d move. It can be won from here.", "Undid %d moves. It can be won from here.",
             1));
    visit(pane, "+", "name", _("A new snapshot"));
    visit(pane, "Enter", "kept", _("Kept the snapshot “%s”."));
    visit(pane, "Right f Right", "snapshots",
          _("It parts from the line on the board after move %zu."));
    visit_help(pane, "snapshots-help", _("Bring back what was deleted"));
    visit(pane, "r", "rename", _("Name"));
    visit(pane, "Escape x", "snapshot-deleted", _("Deleted. Undo brings it back."));
    visit(pane, "Escape t", "history", _("Continue from here"));
    visit_help(pane, "history-help", _("Play the line, or pause"));
    visit(pane, "Escape -", "reverse",
          _("Pull each box onto a mark. Until the first pull you can jump anywhere."));
    visit_help(pane, "reverse-help", _("Walk, and pull the box behind you"));
    visit(pane, "Space", "let-go", _("Walking without pulling. %s pulls again."));
    visit(pane, "Right Right Space Left Left", "pulled", _("Replay or shorten"));
    pane_quit(pane);
}
END_TEST

START_TEST(work_is_imported_and_exported)
{
    tour_begin(_i);
    const char *out = scratch_file("2.sok", "");
    Pane *pane = play(ROOM LISTS);
    visit(pane, "Right", "helped-shortcut",
          P_("This rejoins a solution, in %zu move instead of %zu. %s takes it, with help.",
             "This rejoins a solution, in %zu moves instead of %zu. %s takes it, with help.", 2));
    visit(pane, "r v", "in-file", _("Its file holds a solution."));
    visit(pane, "i", "import", _("From this collection"));
    visit(pane, "c", "whose", _("Whose work is this?"));
    visit(pane, "o", "imported", _("OK"));
    pane_keys(pane, "Enter v e");
    tour_wait(pane, _("Export solutions"));
    pane_keys(pane, "C-u");
    pane_paste(pane, out);
    pane_keys(pane, "Enter");
    tour_stop(pane, "replace", _("Replace it"));
    visit(pane, "y", "exported",
          P_("Exported your work on %d level to %s", "Exported your work on %d levels to %s", 1));
    wait_for_file(out, "Solution 4/2\nlrRR\n");
    pane_quit(pane);
    const Outcome imported = run_program(WORDS("import", scratch_path("1.sok")));
    tour_check_text(imported.out);
    tour_check_text(imported.err);
    tour_check_text(run_program(WORDS("export", out)).out);
    tour_check_text(run_program(WORDS("export", scratch_path("3.slc"))).err);
}
END_TEST

/* Without the clock and the times of day. */
static const char *timeless(const char *text)
{
    g_autoptr(GRegex) times = g_regex_new("\\d{10,}|milliseconds \\d+|Date: .*", 0, 0, NULL);
    return until_test_ends(g_regex_replace_literal(times, text, -1, 0, "", 0, NULL));
}

/* Leaves a game under way and a snapshot, and returns all that is stored of them. */
static const char *leave_work(const char *home)
{
    g_setenv("XDG_STATE_HOME", scratch_path(home), true);
    Pane *pane = pane_start(WORDS("sokoban", "first-steps"));
    tour_wait(pane, _("Par"));
    pane_keys(pane, "Right Right + Enter");
    tour_wait(pane, _("Kept the snapshot “%s”."));
    pane_quit(pane);
    const char *script = "cd \"$XDG_STATE_HOME\"/puzzlegames && cat saves/* sokoban/snapshots/*";
    const char *stored = run_command(WORDS("sh", "-c", script)).out;
    ck_assert_contains(stored, "First steps 1/12: First push");
    return timeless(
        until_test_ends(g_strconcat(stored, run_program(WORDS("export", "-")).out, NULL)));
}

START_TEST(stored_work_is_the_same_in_every_language)
{
    tour_begin(TOUR_SIMPLIFIED);
    const char *chinese = leave_work("1");
    tour_end();
    Pane *pane = pane_start(WORDS("sokoban"));
    ck_assert_contains(pane_wait(pane, "Moves 2"), "First steps 1/12: First push");
    pane_quit(pane);
    ck_assert_str_eq(leave_work("2"), chinese);
    tour_begin(TOUR_TRADITIONAL);
    pane = pane_start(WORDS("sokoban"));
    ck_assert_contains(tour_wait(pane, _("Walk into the box to push it onto the goal.")),
                       _("First push"));
    pane_keys(pane, "f");
    pane_wait(pane, "第 2 步");
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_level_is_won_and_its_solution_is_worked_on, 0, TOUR_LANGUAGES);
    tcase_add_loop_test(tests, long_work_is_toured, 0, TOUR_LANGUAGES);
    tcase_add_loop_test(tests, work_is_imported_and_exported, 0, TOUR_LANGUAGES);
    tcase_add_test(tests, stored_work_is_the_same_in_every_language);
}
