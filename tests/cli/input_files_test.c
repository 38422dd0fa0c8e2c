/* Files that come through pipes, or are dropped on the terminal. */
#include "support/pane.h"
#include "support/test.h"

#include <glib.h>
#include <sys/stat.h>
#include <unistd.h>

#define LEVEL "######\n#@$ .#\n######\nTitle: Piped\n"

START_TEST(a_dash_is_standard_input_for_every_command_that_reads_levels)
{
    ck_assert_contains(run_program_with_input(WORDS("levels", "-"), LEVEL).out, "Piped");
    ck_assert_contains(run_program_with_input(WORDS("solve", "sokoban", "-"), LEVEL).out, "RR");
    ck_assert_int_eq(run_program_with_input(WORDS("verify", "-", "RR"), LEVEL).status, 0);
    run_program_with_input(WORDS("convert", "-", scratch_path("a.slc")), LEVEL);
    ck_assert_contains(content_of(scratch_path("a.slc")), "Piped");
    ck_assert_contains(run_program(WORDS("convert", scratch_path("a.slc"), "-")).out, "#@$ .#\n");
    ck_assert_contains(run_program(WORDS("verify", "-", "-")).err, "cannot both");
    ck_assert_contains(run_program(WORDS("levels", "-")).err, "standard input: it is empty");
}
END_TEST

START_TEST(levels_from_standard_input_are_played_with_the_keyboard)
{
    Pane *pane = pane_start_with(
        &(PaneSetup){.command = WORDS("sh", "-c", "exec \"$0\" sokoban - < \"$1\"", program_path(),
                                      scratch_file("a.sok", LEVEL))});
    pane_wait(pane, "Piped");
    pane_keys(pane, "Right");
    pane_wait(pane, "Pushes 1");
    pane_quit(pane);
}
END_TEST

START_TEST(a_named_pipe_is_waited_for)
{
    const char *path = scratch_path("pipe");
    ck_assert_int_eq(mkfifo(path, 0600), 0);
    const Process writer = process_start(WORDS("sh", "-c", "sleep .3; cat > \"$0\"", path), LEVEL);
    ck_assert_contains(run_program(WORDS("levels", path)).out, "Piped");
    ck_assert_int_eq(process_wait(&writer).status, 0);
}
END_TEST

START_TEST(export_waits_for_the_pipe_that_it_reads_and_not_the_one_that_it_writes)
{
    const char *in = scratch_path("in");
    const char *out = scratch_path("out.sok");
    ck_assert(mkfifo(in, 0600) == 0 && mkfifo(out, 0600) == 0);
    const char *solved = "#####\n#@$.#\n#####\nTitle: Piped\nSolution\nR\n";
    ck_assert_int_eq(run_program(WORDS("import", scratch_file("solved.sok", solved))).status, 0);
    const Process writer = process_start(WORDS("sh", "-c", "sleep .3; cat > \"$0\"", in), solved);
    const Process reader = process_start(WORDS("cat", out), NULL);
    ck_assert_int_eq(run_program(WORDS("export", out, in)).status, 0);
    ck_assert_int_eq(process_wait(&writer).status, 0);
    ck_assert_contains(process_wait(&reader).out, "Piped");
}
END_TEST

START_TEST(a_file_url_on_the_command_line_is_its_file)
{
    const char *url =
        until_test_ends(g_filename_to_uri(scratch_file("my levels.sok", LEVEL), NULL, NULL));
    ck_assert_contains(run_program(WORDS("levels", url)).out, "Piped");
}
END_TEST

static const char *dropped(const char *name, const char *content)
{
    return until_test_ends(g_strdup_printf("'%s' ", scratch_file(name, content)));
}

START_TEST(a_dropped_file_opens_in_the_game_and_in_the_picker)
{
    Pane *pane = pane_start(WORDS("sokoban", "first-steps"));
    pane_paste(pane, dropped("my levels.sok", LEVEL));
    pane_wait(pane, "Piped");
    pane_keys(pane, "Enter m");
    pane_wait(pane, "Volume");
    pane_paste(pane, dropped("a tune.ogg", ""));
    pane_wait(pane, "a tune");
    pane_keys(pane, "f");
    pane_wait(pane, "Add music");
    (_i ? pane_type : pane_paste)(pane, dropped("my song.ogg", ""));
    pane_keys(pane, "Enter");
    wait_for_file(scratch_path("state/puzzlegames/playlist"), "my song.ogg\n");
    pane_quit(pane);
}
END_TEST

START_TEST(a_file_dropped_on_the_editor_opens_there)
{
    Pane *pane = pane_start(WORDS("edit", scratch_file("a.sok", "#####\n#@$.#\n#####\n")));
    pane_paste(pane, dropped("my levels.sok", LEVEL));
    pane_wait(pane, "Piped");
    pane_keys(pane, "Enter");
    ck_assert_contains(pane_wait(pane, "Editor"), "my levels.sok");
    pane_quit(pane);
}
END_TEST

START_TEST(a_link_that_loops_is_named_as_that)
{
    ck_assert_int_eq(chdir(scratch_path("")), 0);
    ck_assert_int_eq(symlink("loop", "loop"), 0);
    ck_assert_contains(run_program(WORDS("levels", "loop")).err, "ymbolic link");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_dash_is_standard_input_for_every_command_that_reads_levels);
    tcase_add_test(tests, levels_from_standard_input_are_played_with_the_keyboard);
    tcase_add_test(tests, a_named_pipe_is_waited_for);
    tcase_add_test(tests, export_waits_for_the_pipe_that_it_reads_and_not_the_one_that_it_writes);
    tcase_add_test(tests, a_file_url_on_the_command_line_is_its_file);
    tcase_add_loop_test(tests, a_dropped_file_opens_in_the_game_and_in_the_picker, 0, 2);
    tcase_add_test(tests, a_file_dropped_on_the_editor_opens_there);
    tcase_add_test(tests, a_link_that_loops_is_named_as_that);
}
