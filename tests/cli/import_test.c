/* The commands import and export, and what the screens make of a file's move lists. */
#include "support/pane.h"
#include "support/test.h"

#include <glib.h>
#include <unistd.h>

#define ROOM "#######\n#     #\n# @$ .#\n#     #\n#######\n"
#define WORK                                                                              \
    "Collection: Rooms\nAuthor: Nobody\n\n#####\n#@$.#\n#####\n\n" ROOM "Title: Hall\n\n" \
    "Solution\nlrlrRR\n\nSolution 2/2 (YASO 2.1 Optimizer)\nRR\n\nSolution\nRuu\n\n"      \
    "SaveGame\nul*dr\n\nAn idea\nurrd\n\nBackwards\n[u]l*d\n"

static const char *exported(void)
{
    const Outcome outcome = run_program(WORDS("export", "-"));
    ck_assert_msg(outcome.status == 0, "%s", outcome.err);
    return outcome.out;
}

START_TEST(a_bad_list_is_named_and_the_rest_is_imported)
{
    const char *file = scratch_file("work.sok", WORK);
    const Outcome outcome = run_program(WORDS("import", file, "--mine"));
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_contains(outcome.err, "work.sok:22: level 2: move 3 is illegal");
    ck_assert_str_eq(outcome.out,
                     "Solutions: 2 (new bests: 2)\nSnapshots: 2\nSaved games: 1\nRefused: 1\n");
    unlink(file);
    const char *out = exported();
    ck_assert_contains(out, "Title: Hall\nAuthor: Nobody\nComment:\nCollection: Rooms\nNumber: 2");
    ck_assert_contains(out, "Solution 2/2 (optimized)\nRR\n\nSolution 6/2\nlrlrRR\n");
    ck_assert_contains(out, "SaveGame 2/0\nul*dr\n");
    ck_assert_contains(out, "Snapshot 4/0 \"An idea\"\nurrd\n");
    ck_assert_contains(out, "\"Backwards\"\n[u]l*d\n");
}
END_TEST

START_TEST(the_work_of_others_counts_as_help)
{
    run_program(WORDS("import", scratch_file("work.sok", WORK)));
    const char *out = exported();
    ck_assert_int_eq(count_of(out, "(with help)"), 4);
    ck_assert_contains(out, "Snapshot/Branch 6/2 (with help)\nlrlrRR\n");
    ck_assert_contains(out, "(with help) \"SaveGame\"\nul*dr\n");
}
END_TEST

START_TEST(what_a_solver_found_is_never_ones_own)
{
    const char *file = scratch_file("a.sok", ROOM "\nSolution\nRR\nSolver: Any\n");
    run_program(WORDS("import", file, "--mine"));
    ck_assert_contains(exported(), "Solution 2/2 (with help)\nRR\n");
}
END_TEST

START_TEST(a_collection_is_named_in_any_case_and_script)
{
    g_setenv("XDG_DATA_HOME", scratch_path("own"), true);
    scratch_file("own/puzzlegames/levels/l'été-2.sok", ROOM "\nSolution\nRR\n");
    ck_assert_contains(run_program(WORDS("import", "L'ÉTÉ 2")).out, "Solutions: 1");
}
END_TEST

START_TEST(an_export_never_takes_the_place_of_levels)
{
    ck_assert_int_eq(run_program(WORDS("export", scratch_path("none.sok"))).status, 1);
    const char *file = scratch_file("work.sok", WORK);
    run_program(WORDS("import", file));
    ck_assert_contains(run_program(WORDS("export", file)).err, "its level 1 would be lost");
    ck_assert_contains(run_program(WORDS("export", file, file)).err, "name another file");
    ck_assert_contains(run_program(WORDS("export", scratch_path("a.slc"))).err, "only a .sok");
    ck_assert_str_eq(content_of(file), WORK);
    for (int i = 0; i < 2; i++)
        ck_assert_int_eq(run_program(WORDS("export", scratch_path("a.sok"), file)).status, 0);
}
END_TEST

START_TEST(an_imported_game_goes_on_with_its_redo_part)
{
    const char *file = scratch_file("work.sok", WORK);
    run_program(WORDS("import", file, "--mine"));
    Pane *pane = pane_start(WORDS("sokoban", file, "--level", "2"));
    pane_wait(pane, "Moves 2");
    pane_keys(pane, "End");
    pane_wait(pane, "Moves 4");
    pane_quit(pane);
}
END_TEST

START_TEST(a_solution_in_the_file_is_replayed_without_an_import)
{
    Pane *pane = pane_start(WORDS("sokoban", scratch_file("work.sok", WORK), "--level", "2"));
    pane_keys(pane, "v v");
    pane_wait(pane, "6/2, in the file");
    pane_keys(pane, "2");
    ck_assert_contains(pane_wait(pane, "The end."), "Moves 2 of 2");
    pane_quit(pane);
    ck_assert_int_eq(run_program(WORDS("export", "-")).status, 1);
}
END_TEST

START_TEST(a_hint_follows_the_file_where_the_solver_gives_up)
{
    Pane *pane = pane_start(WORDS("sokoban", "sasquatch", "--level", "29"));
    pane_keys(pane, "i");
    pane_wait(pane, "pushes to win.");
    pane_keys(pane, "i");
    pane_wait(pane, "Pushes 1");
    pane_quit(pane);
    pane = pane_start(WORDS("sokoban")); /* a resumed game has not read its collection */
    pane_keys(pane, "i");
    pane_wait(pane, "pushes to win.");
    pane_quit(pane);
}
END_TEST

START_TEST(a_hint_shows_the_whole_route_of_a_box)
{
    Pane *pane = pane_start(WORDS("sokoban", scratch_file("a.sok", "30#|#@$3-.22-#|30#\n")));
    pane_keys(pane, "i");
    ck_assert_contains(pane_wait(pane, "4 squares; i plays the first. 4 pushes to win."),
                       "[]→→→→→→");
    pane_quit(pane);
}
END_TEST

START_TEST(the_second_teaching_collection_climbs_from_11_pushes_to_38)
{
    const Outcome solved = run_program(
        WORDS("solve", "sokoban", "next-steps", "--by", "pushes", "--time", "60", "--json"));
    ck_assert_int_eq(solved.status, 0);
    ck_assert_int_eq(count_of(solved.out, "\"shortest\":true"), 8);
    gint64 before = 11;
    for (const char *at = solved.out; (at = strstr(at, "\"pushes\":")); at++) {
        const gint64 pushes = g_ascii_strtoll(strchr(at, ':') + 1, NULL, 10);
        ck_assert(pushes >= before && pushes <= before + 6 && pushes < 38);
        before = pushes;
    }
    ck_assert_contains(run_program(WORDS("import", "next-steps")).out, "Solutions: 8");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_bad_list_is_named_and_the_rest_is_imported);
    tcase_add_test(tests, the_work_of_others_counts_as_help);
    tcase_add_test(tests, what_a_solver_found_is_never_ones_own);
    tcase_add_test(tests, a_collection_is_named_in_any_case_and_script);
    tcase_add_test(tests, an_export_never_takes_the_place_of_levels);
    tcase_add_test(tests, an_imported_game_goes_on_with_its_redo_part);
    tcase_add_test(tests, a_solution_in_the_file_is_replayed_without_an_import);
    tcase_add_test(tests, a_hint_follows_the_file_where_the_solver_gives_up);
    tcase_add_test(tests, a_hint_shows_the_whole_route_of_a_box);
    tcase_add_test(tests, the_second_teaching_collection_climbs_from_11_pushes_to_38);
}
