#include "support/collections.h"
#include "support/pane.h"
#include "support/test.h"
#include "support/tour.h"

#include <glib.h>
#include <signal.h>

#define CORRIDOR "######\n#@ $.#\n######\n"
#define ROOM "########\n#      #\n# $  . #\n# $  . #\n#     @#\n########\n"
#define CAVEPACKER_MAPS "/usr/share/games/cavepacker/maps"

static const char *stored(void)
{
    return scratch_file("stored.sok", "One\n" CORRIDOR "\nSolution\nrlrlrR\n\nSolution\nuu\n\n"
                                      "Two\n" ROOM "\nThree\n" TINY "\nSolution\nR\n");
}

START_TEST(shortest_is_said_only_with_a_measure)
{
    const char *const measures[] = {"moves", "pushes"};
    const Outcome outcome = run_program(
        WORDS("solve", "sokoban", stored(), "--level", "2", "--by", measures[_i], "--json"));
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_contains(outcome.out, "\"moves\":16,\"pushes\":6,");
    ck_assert_contains(outcome.out, "\"shortest\":true");
    ck_assert_ptr_null(strstr(run_program(WORDS("optimize", stored(), "--json")).out, "shortest"));
    ck_assert_contains(run_program(WORDS("optimize", stored(), "--by", measures[_i])).out,
                       "3 of 3 proven shortest");
}
END_TEST

START_TEST(only_optimize_reads_stored_solutions)
{
    const Outcome outcome = run_program(
        WORDS("optimize", stored(), "--level", "1", "--time", "1e-9", "--by", "moves", "--json"));
    ck_assert_contains(outcome.out, "\"solution\":\"rlrlrR\"");
    ck_assert_contains(outcome.out, "\"shortest\":false");
    ck_assert_contains(
        run_program(WORDS("solve", "sokoban", stored(), "--level", "1", "--time", "1e-9")).out,
        "timeout");
}
END_TEST

START_TEST(output_holds_the_chosen_levels)
{
    const char *out = scratch_path("out.sok");
    ck_assert_int_eq(
        run_program(WORDS("solve", "sokoban", stored(), "--level", "2-3", "--output", out)).status,
        0);
    Collection *written = must_read(out);
    ck_assert_uint_eq(written->count, 2);
    ck_assert_str_eq(written->entries[0].title, "Two");
    ck_assert_uint_eq(written->entries[0].move_list_count, 1);
    ck_assert_uint_eq(written->entries[1].move_list_count, 1);
    collection_free(written);
    ck_assert_contains(run_program(WORDS("optimize", out, "--time", "1e-9")).out, "2 of 2 solved");
}
END_TEST

START_TEST(output_over_the_input_loses_nothing)
{
    const char *path = stored();
    run_program(WORDS("optimize", path, "--level", "1", "--output", path));
    Collection *written = must_read(path);
    ck_assert_uint_eq(written->count, 3);
    ck_assert_uint_eq(written->entries[0].move_list_count, 3);
    ck_assert_str_eq(written->entries[0].move_lists[2].moves, "rR");
    collection_free(written);
}
END_TEST

START_TEST(a_bad_output_is_refused_before_any_search)
{
    const char *const names[] = {"out.slc", "out", "missing/out.sok"};
    const Outcome outcome =
        run_program(WORDS("optimize", stored(), "--output", scratch_path(names[_i])));
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_str_eq(outcome.out, "");
    ck_assert_contains(outcome.err, names[_i]);
}
END_TEST

START_TEST(many_jobs_answer_in_order_and_alike)
{
    const Outcome one = run_program(WORDS("solve", "sokoban", "garden", "--by", "pushes"));
    const Outcome many =
        run_program(WORDS("solve", "sokoban", "garden", "--by", "pushes", "--jobs", "5"));
    g_auto(GStrv) expected = g_strsplit(one.out, "\n", -1);
    g_auto(GStrv) rows = g_strsplit(many.out, "\n", -1);
    ck_assert_contains(many.out, "30 of 30 proven shortest");
    enum { COLUMNS_BEFORE_SECONDS = 57 };
    for (int row = 1; row <= 30; row++)
        ck_assert_msg(strncmp(rows[row], expected[row], COLUMNS_BEFORE_SECONDS) == 0, "%s",
                      rows[row]);
}
END_TEST

/* The first solution in `out` shows that the second level is under way. Its own stored solution
 * has a step after the win, so whatever is made of it is new. */
static Process start_long_search(const char *out)
{
    const char *large = scratch_path("large.sok");
    run_program(WORDS("convert", CAVEPACKER_MAPS "/xsokoban0010.sok", large));
    g_autofree char *level = NULL;
    ck_assert(g_file_get_contents(large, &level, NULL, NULL));
    g_autofree char *text = g_strconcat(CORRIDOR "\n", g_strchomp(level), "u\n\n" TINY, NULL);
    const Process process =
        process_start(program_words(WORDS("optimize", scratch_file("both.sok", text), "--by",
                                          "moves", "--time", "1000", "--json", "--output", out)),
                      NULL);
    wait_for_file(out, "Solution 2/1");
    return process;
}

START_TEST(an_interrupt_prints_and_writes_the_best_so_far)
{
    const char *out = scratch_path("out.sok");
    const Process process = start_long_search(out);
    kill(process.pid, SIGINT);
    const Outcome outcome = process_wait(&process);
    ck_assert_int_eq(outcome.status, 128 + SIGINT);
    ck_assert_contains(strchr(outcome.out, '\n'), "\"status\":\"solved\"");
    ck_assert(g_str_has_suffix(outcome.out, "\"shortest\":false}\n"));
    ck_assert_contains(run_program(WORDS("optimize", out, "--time", "1e-9")).out, "2 of 3 solved");
}
END_TEST

START_TEST(a_long_search_writes_its_best_so_far_once)
{
    const char *out = scratch_path("out.sok");
    const Process process = start_long_search(out);
    wait_for_file(out, "Solution 1");
    kill(process.pid, SIGINT);
    process_wait(&process);
    Collection *written = must_read(out);
    ck_assert_uint_eq(written->entries[1].move_list_count, 2);
    collection_free(written);
}
END_TEST

START_TEST(an_edit_during_the_search_is_not_written_over)
{
    const Process process = start_long_search(scratch_path("out.sok"));
    const char *out = scratch_file("out.sok", CORRIDOR "Comment: mine\n");
    kill(process.pid, SIGINT);
    ck_assert_contains(process_wait(&process).err, "out.sok: something else changed it");
    wait_for_file(out, "Comment: mine");
}
END_TEST

START_TEST(the_table_is_translated_and_the_output_file_is_not)
{
    const char *out = scratch_path("out.sok");
    const char *const *words = WORDS("optimize", stored(), "--by", "moves", "--output", out);
    g_autofree char *english = NULL;
    g_autofree char *other = NULL;
    run_program(words);
    ck_assert(g_file_get_contents(out, &english, NULL, NULL));
    tour_begin(_i);
    const char *table = run_program(words).out;
    ck_assert_contains(table, C_("table", "pushes"));
    ck_assert_contains(table, C_("solver", "shortest"));
    ck_assert(g_file_get_contents(out, &other, NULL, NULL));
    ck_assert_str_eq(other, english);
}
END_TEST

START_TEST(the_recipe_for_gnu_parallel_works)
{
    g_autofree char *page = NULL;
    ck_assert(g_file_get_contents("docs/solver.md", &page, NULL, NULL));
    const char *start = strstr(page, "seq \"$(puzzlegames");
    ck_assert_ptr_nonnull(start);
    g_autofree char *recipe = g_strndup(start, (size_t)(strstr(start, "```") - start));
    g_autofree char *folder = g_path_get_dirname(scratch_file("hosts", ":\n"));
    g_autofree char *programs = g_path_get_dirname(program_path());
    g_autofree char *path = g_strdup_printf("PATH=%s:%s", programs, g_getenv("PATH"));
    scratch_file("new.sok", CORRIDOR "\n" ROOM "\n" TINY);
    const Outcome outcome = run_command(WORDS("env", "-C", folder, path, "sh", "-ec", recipe));
    ck_assert_msg(outcome.status == 0, "%s", outcome.err);
    wait_for_file(scratch_path("results.json"), "{\"level\":3,");
    ck_assert_contains(
        run_program(WORDS("optimize", scratch_path("solved.sok"), "--time", "1e-9")).out,
        "moves 19, pushes 8");
}
END_TEST

#ifndef __SANITIZE_ADDRESS__ /* which cannot start under such a limit */
START_TEST(a_small_address_space_ends_no_search_badly)
{
    const Outcome outcome = run_command(WORDS("prlimit", "--as=204800000", program_path(), "solve",
                                              "sokoban", "harbour", "--jobs", "64", "--optimize"));
    ck_assert_str_eq(outcome.err, "");
    ck_assert_contains(outcome.out, "30 of 30 solved");
}
END_TEST
#endif

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, shortest_is_said_only_with_a_measure, 0, 2);
    tcase_add_test(tests, only_optimize_reads_stored_solutions);
    tcase_add_test(tests, output_holds_the_chosen_levels);
    tcase_add_test(tests, output_over_the_input_loses_nothing);
    tcase_add_loop_test(tests, a_bad_output_is_refused_before_any_search, 0, 3);
    tcase_add_test(tests, many_jobs_answer_in_order_and_alike);
    tcase_add_test(tests, an_interrupt_prints_and_writes_the_best_so_far);
    tcase_add_loop_test(tests, the_table_is_translated_and_the_output_file_is_not, TOUR_SIMPLIFIED,
                        TOUR_LANGUAGES);
    tcase_add_test(tests, a_long_search_writes_its_best_so_far_once);
    tcase_add_test(tests, an_edit_during_the_search_is_not_written_over);
    tcase_add_test(tests, the_recipe_for_gnu_parallel_works);
#ifndef __SANITIZE_ADDRESS__
    tcase_add_test(tests, a_small_address_space_ends_no_search_badly);
#endif
}
