/* The levels and convert commands. */
#include "base/file.h"
#include "support/collections.h"
#include "support/process.h"
#include "support/test.h"

static const char one_solved[] =
    "Collection: Set\n\nOne\n\n" TINY "Author: A\nA note.\n\nSolution\nR\n";

START_TEST(levels_lists_each_level_and_reports_the_bad)
{
    const char *path =
        scratch_file("a.sok", "\033]0;x\a\n" TINY "\nSolution\nU\n\n#####\n#@$ #\n#####\n");
    const Outcome json = run_program(WORDS("levels", path, "--json"));
    ck_assert_int_eq(json.status, 1);
    ck_assert_str_eq(json.out,
                     "{\"level\":1,\"title\":\"?]0;x?\",\"author\":\"\",\"width\":5,\"height\":3,"
                     "\"boxes\":1,\"playable\":true,\"solutions\":0}\n"
                     "{\"level\":2,\"title\":\"\",\"author\":\"\",\"width\":5,\"height\":3,"
                     "\"boxes\":1,\"playable\":false,\"problem\":\"it has 1 box but 0 goals\","
                     "\"solutions\":0}\n");
    ck_assert_contains(json.err, "a.sok:7: stored moves of level 1: move 1 is illegal");
    ck_assert_contains(json.err, "a.sok:9: level 2 cannot be played");
    ck_assert_contains(run_program(WORDS("levels", path)).out, "2 levels, 1 playable");
}
END_TEST

START_TEST(levels_knows_collections_by_name)
{
    const Outcome all = run_program(WORDS("levels"));
    ck_assert_int_eq(all.status, 0);
    ck_assert_contains(all.out, "first-steps");
    const Outcome one = run_program(WORDS("levels", "First Steps"));
    ck_assert_int_eq(one.status, 0);
    ck_assert_contains(one.out, "1 stored solution");
}
END_TEST

START_TEST(unusable_input_gets_one_line)
{
    const char *const paths[] = {scratch_path("absent"), "absent", scratch_file("empty", ""),
                                 scratch_bytes("binary", "\0\1\2\3", 4)};
    const Outcome outcome = run_program(WORDS("levels", paths[_i]));
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_str_eq(outcome.out, "");
    ck_assert_contains(outcome.err, paths[_i]);
    ck_assert_str_eq(strchr(outcome.err, '\n'), "\n");
}
END_TEST

START_TEST(convert_says_what_it_drops)
{
    const char *const names[] = {"out.xsb", "out.rle.gz", "out.slc", "out.chf"};
    const char *const losses[] = {NULL, NULL, "1 comment, 1 solution\n",
                                  "2 titles, 1 author, 1 comment, 1 solution\n"};
    const char *out = scratch_path(names[_i]);
    const Outcome outcome = run_program(WORDS("convert", scratch_file("in", one_solved), out));
    ck_assert_int_eq(outcome.status, 0);
    Collection *collection = must_read(out);
    ck_assert_str_eq(rows_of(collection, 1), TINY_ROWS);
    ck_assert_uint_eq(collection->entries[0].move_list_count, !losses[_i]);
    if (losses[_i])
        ck_assert_contains(outcome.err, losses[_i]);
    else
        ck_assert_str_eq(outcome.err, "");
    collection_free(collection);
}
END_TEST

START_TEST(convert_says_when_it_changes_a_board)
{
    const char *in = scratch_file("in.sok", "######\n#@$x.#\n######\n");
    const Outcome outcome = run_program(WORDS("convert", in, scratch_path("out.slc")));
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_contains(outcome.err, "in.sok:2: this level was written with floor");
}
END_TEST

START_TEST(a_refused_conversion_leaves_the_old_file)
{
    const char *in = scratch_file("in.sok", TINY "\n######\n#@ $.#\n######\n");
    const char *out = scratch_file("out.chf", "old");
    ck_assert_contains(run_program(WORDS("convert", in, out)).err, "choose one with --level");
    ck_assert_contains(run_program(WORDS("convert", in, out, "--level", "3")).err, "no level 3");
    ck_assert_contains(run_program(WORDS("convert", in, in, "--level", "1")).err,
                       "being converted");
    ck_assert_contains(run_program(WORDS("convert", scratch_path("."), in, "--level", "1")).err,
                       "being converted");
    ck_assert_int_eq(run_program(WORDS("convert", in, scratch_path("a.doc"))).status, 2);
    ck_assert_int_eq(run_program(WORDS("convert", in, scratch_path("no/a.sok"))).status, 2);
    ck_assert_str_eq(content_of(out), "old");
    ck_assert_int_eq(run_program(WORDS("convert", in, out, "--level", "2")).status, 0);
    ck_assert_str_eq(content_of(out), "6,6,6,6,6,6;\n6,1,0,3,5,6;\n6,6,6,6,6,6;\n-1");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, levels_lists_each_level_and_reports_the_bad);
    tcase_add_test(tests, levels_knows_collections_by_name);
    tcase_add_loop_test(tests, unusable_input_gets_one_line, 0, 4);
    tcase_add_loop_test(tests, convert_says_what_it_drops, 0, 4);
    tcase_add_test(tests, convert_says_when_it_changes_a_board);
    tcase_add_test(tests, a_refused_conversion_leaves_the_old_file);
}
