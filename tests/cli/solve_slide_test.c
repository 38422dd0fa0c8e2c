#include "base/file.h"
#include "base/paths.h"
#include "puzzlegames/slide.h"
#include "support/process.h"
#include "support/test.h"

#include "base/str.h"
#include <glib.h>
#include <jansson.h>
#include <signal.h>

#define ONE_AWAY "1 2 3 4 5 0 7 8 6"

static Outcome solve(const char *input)
{
    return run_program_with_input(WORDS("solve", "slide", "-", "--json"), input);
}

/* Each answer as "line:status:solution ". */
static const char *summary(const char *out)
{
    Text text = {0};
    for (; *out; out = strchr(out, '\n') + 1) {
        json_t *answer = json_loads(out, JSON_DISABLE_EOF_CHECK, NULL);
        int line, moves, shortest;
        const char *status, *solution;
        double seconds;
        ck_assert_int_eq(json_unpack(answer, "{si ss ss si sb sf}", "line", &line, "status",
                                     &status, "solution", &solution, "moves", &moves, "shortest",
                                     &shortest, "seconds", &seconds),
                         0);
        ck_assert_int_eq(moves, (int)strlen(solution));
        text_addf(&text, "%d:%s:%s ", line, status, solution);
        json_decref(answer);
    }
    return until_test_ends(text_take(&text));
}

static const char *const ordinary[][2] = {
    {ONE_AWAY, "1:solved:U "},
    {"abc/de_/ghf\n_AB/CDE/FGH\n", "1:solved:U 2:solved: "},
    {"\xEF\xBB\xBF" ONE_AWAY "\r\n\r\n123/456/708\r\n", "1:solved:U 3:solved:L "},
    {"My 2 boards\n# first\n" ONE_AWAY " # easy\n// none\n", "3:solved:U "},
    {"id,tiles,length\n7,1,2,3,4,5,0,7,8,6,1\n", "2:solved:U "},
    {"16 1 2 3 4 5 6 7 8 9 10 11 12 13 0 14 15 2\n", "1:solved:LL "},
    {"7 1 2 3 4 5 6 7 8 9 10 11 12 13 0 14 15\n8  1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15  1 1 "
     "2,361\n",
     "1:solved:LL 2:solved:L "},
    {"3\n1 2 3\n4 5 6\n7 0 8\n", "1:solved:L "},
    {"3x3\n\n" ONE_AWAY "\n2 3\n1 2 3\n4 0 5\n", "1:solved:U 4:solved:L "},
    {"123\n456\n708\n1 2 3\n4 5 0\n7 8 6\n\nABC\nDE_\nGHF", "1:solved:L 4:solved:U 8:solved:U "},
    {"1 2\n0 3\n1 2 0 3\n1 0 3 2\n", "1:solved:L 3:solved:L 4:solved:U "},
    {"1 2 3 0\n5 6 7 4\n9 10 11 8\n13 14 15 12\n", "1:solved:UUU "},
    {"[\n [1, 2, 3],\n [4, 0, 5]\n]\n[[1,2,3],[4,0,5]]\n1 2 3; 4 0 5\n123|405\n1;2;3;4;5;0;7;8;6",
     "2:solved:L 5:solved:L 6:solved:L 7:solved:L 8:solved:U "},
    {"+---+---+\n| 1 | 2 |\n+---+---+\n|   | 3 |\n+---+---+\n1 2 3\n4 . 5\n",
     "2:solved:L 6:solved:L "},
    {"1 2 3\n4 5 6\n7 x 8\n1 2 3 4 5 X 7 8 6\n", "1:solved:L 4:solved:U "},
    {"1,2,3\n4,5,6\n7,,8\n\n1\t2\t3\n4\t\t5\n\n1;2;3\n;4;5\n\n1,2,\n4,5,3\n",
     "1:solved:L 5:solved:L 8:solved:LL 11:solved:U "},
    {"Board 1\n1 2 3\n4 0 5\n\nBoard 2:\n1 2 3\n0 4 5\n", "2:solved:L 6:solved:LL "},
};

START_TEST(reads_ordinary_files)
{
    const Outcome piped = solve(ordinary[_i][0]);
    ck_assert_str_eq(summary(piped.out), ordinary[_i][1]);
    ck_assert_str_eq(piped.err, "");
    ck_assert_int_eq(piped.status, 0);
    const char *path = scratch_file("boards.txt", ordinary[_i][0]);
    ck_assert_str_eq(summary(run_program(WORDS("solve", "slide", path, "--json")).out),
                     ordinary[_i][1]);
}
END_TEST

START_TEST(reads_what_a_chinese_input_method_types)
{
    ck_assert_str_eq(summary(solve("1，2，3，4，5，0，7，8，6\n１　２／０　３\n1、2、0、3\n").out),
                     "1:solved:U 2:solved:L 3:solved:L ");
}
END_TEST

START_TEST(reads_utf16)
{
    static const char wide[] = "\xFF\xFE"
                               "A\0B\0/\0_\0C\0\r\0\n";
    const char *path = scratch_bytes("wide.txt", wide, sizeof wide);
    ck_assert_str_eq(summary(run_program(WORDS("solve", "slide", path, "--json")).out),
                     "1:solved: ");
}
END_TEST

START_TEST(a_bad_line_gets_its_cause_and_the_rest_their_answers)
{
    const Outcome outcome = solve("not a board\n1 2 3 4 5 0 7 8 8\n1 2 3 4 5 0 7 8 6 9 10\n"
                                  "2 1 3 4 5 6 7 8 0\n1 " ONE_AWAY " 1\n2 1 1 3 4 5 0 7 8 6 1\n");
    ck_assert_str_eq(summary(outcome.out),
                     "1:invalid: 2:invalid: 3:invalid: 4:unsolvable: 5:solved:U 6:invalid: ");
    ck_assert_contains(outcome.err, "puzzlegames: standard input:2: tile 8 is repeated");
    ck_assert_contains(outcome.err, ":3: a count of 11 fits no size");
    ck_assert_contains(outcome.err, ":6: tile 1 is repeated");
    ck_assert_int_eq(outcome.status, 1);
}
END_TEST

START_TEST(a_spoilt_first_board_is_not_taken_for_a_title)
{
    ck_assert_str_eq(summary(solve("NaN 2 3 4 5 0 7 8 6\n").out), "1:invalid: ");
    ck_assert_str_eq(summary(solve("Abc/de_/ghh\n").out), "1:invalid: ");
}
END_TEST

START_TEST(a_first_board_without_a_blank_is_no_title)
{
    ck_assert_str_eq(summary(solve("Abcdefgh\n" ONE_AWAY).out), "1:invalid: 2:solved:U ");
    ck_assert_str_eq(summary(solve("Abc de0 ghh\n").out), "1:invalid: ");
}
END_TEST

START_TEST(a_slip_in_a_grid_is_one_error)
{
    const Outcome outcome = solve("1 2 3\n4 5\n7 0 8\n\n4\n1 2 3\n4 5 6\n7 0 8\n" ONE_AWAY);
    ck_assert_str_eq(summary(outcome.out), "1:invalid: 5:invalid: 9:solved:U ");
    ck_assert_contains(outcome.err, ":1: the rows differ in length: row 1 has 3 and row 2 has 2");
    ck_assert_contains(outcome.err, ":5: the size is given as 4, but the board is 3x3");
}
END_TEST

START_TEST(a_grid_may_arrive_a_row_at_a_time)
{
    const char *script = "for row in 3 '1 2 3' '4 5 6' '7 0 8'; do echo $row; sleep 0.05; done | "
                         "\"$0\" solve slide - --json";
    ck_assert_str_eq(summary(run_command(WORDS("sh", "-c", script, program_path())).out),
                     "1:solved:L ");
}
END_TEST

START_TEST(the_goal_may_have_the_blank_first)
{
    const char *path = scratch_file("first.txt", "1 0 2 3 4 5 6 7 8\n");
    ck_assert_str_eq(
        summary(run_program(WORDS("solve", "slide", path, "--json", "--goal", "first")).out),
        "1:solved:R ");
    path = scratch_file("even.txt", "1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15\n");
    ck_assert_contains(run_program(WORDS("solve", "slide", path)).out, "try --goal first");
    ck_assert_contains(run_program(WORDS("solve", "slide", path, "--json")).out, "--goal first");
}
END_TEST

START_TEST(several_jobs_answer_in_the_order_of_the_file)
{
    const char *path = scratch_file("mixed.txt", "867/254/301\nx\n" ONE_AWAY "\n647/850/321\n");
    const char *alone = summary(run_program(WORDS("solve", "slide", path, "--json")).out);
    ck_assert_str_eq(
        summary(run_program(WORDS("solve", "slide", path, "--json", "--jobs", "3")).out), alone);
    ck_assert_contains(alone, " 2:invalid: 3:solved:U 4:solved:");
}
END_TEST

START_TEST(an_interrupted_search_prints_its_best_so_far)
{
    SlideBoard board = slide_board_ordered(7, 7, SLIDE_GOAL_CORNER, SLIDE_NUMBERS);
    slide_board_shuffle(&board, &(Random){1});
    Text text = {0};
    slide_board_write(&board, &text);
    const char *path = scratch_file("large.txt", until_test_ends(text_take(&text)));
    signal(SIGINT, SIG_DFL);
    const Process process = process_start(
        program_words(WORDS("solve", "slide", path, "--json", "--time", "999")), NULL);
    const char *threads = until_test_ends(g_strdup_printf("/proc/%d/task", (int)process.pid));
    for (bool searching = false; !searching; g_usleep(100000)) {
        g_autoptr(GPtrArray) running = file_list(threads, NULL);
        searching = running->len > 1;
    }
    kill(process.pid, SIGINT);
    const Outcome outcome = process_wait(&process);
    ck_assert_int_eq(outcome.status, 128 + SIGINT);
    ck_assert_contains(summary(outcome.out), "1:solved:");
}
END_TEST

START_TEST(a_whole_board_is_never_taken_for_a_numbered_one)
{
    const Outcome outcome = solve("16 1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15 17\n");
    ck_assert_contains(outcome.err, "18 cells could be 9x2 or 2x9");
}
END_TEST

START_TEST(options_give_the_size_and_goal)
{
    const char *path = scratch_file("board.txt", "1 2 3 0 4 5\n");
    Outcome outcome = run_program(WORDS("solve", "slide", path, "--json", "--size", "3x2"));
    ck_assert_str_eq(summary(outcome.out), "1:solved:LL ");
    outcome = run_program(WORDS("solve", "slide", path, "--size", "3x2", "--goal", "any"));
    ck_assert_contains(outcome.out, "(already solved)");
}
END_TEST

START_TEST(a_large_board_is_solved_but_not_called_shortest)
{
    SlideBoard board = slide_board_ordered(7, 6, SLIDE_GOAL_CORNER, SLIDE_NUMBERS);
    slide_board_shuffle(&board, &(Random){1});
    Text text = {0};
    slide_board_write(&board, &text);
    const char *path = scratch_file("large.txt", until_test_ends(text_take(&text)));
    const Outcome outcome = run_program(WORDS("solve", "slide", path, "--json", "--time", "0.05"));
    ck_assert_contains(outcome.out, "\"shortest\":false");
    for (const char *step = summary(outcome.out) + strlen("1:solved:"); *step != ' '; step++)
        ck_assert(slide_board_step(&board, *step));
    ck_assert(slide_board_is_won(&board) && outcome.status == 0);
    ck_assert_contains(run_program(WORDS("solve", "slide", path, "--time", "0.01")).out,
                       " or more ");
}
END_TEST

START_TEST(a_deep_fifteen_puzzle_is_proven_and_the_tables_kept)
{
    const char *path = scratch_file("deep.txt", "8 7 6 5/4 3 2 1/0 15 14 13/12 11 10 9\n");
    const Outcome outcome = run_program(WORDS("solve", "slide", path, "--json", "--time", "100"));
    ck_assert_contains(outcome.out, "\"shortest\":true");
    g_autoptr(GPtrArray) files =
        file_list(until_test_ends(path_of_user(PATH_CACHE, "tables")), NULL);
    ck_assert_ptr_nonnull(files);
    ck_assert_uint_eq(files->len, 3);
}
END_TEST

START_TEST(unusable_input_is_refused)
{
    const char *const cases[][2] = {
        {scratch_path("absent"), "No such file"},
        {scratch_file("empty", ""), "empty: there is no board"},
        {scratch_file("comment", "# nothing\n"), "comment: there is no board"},
        {"-", "standard input: there is no board"},
        {scratch_bytes("binary",
                       "\x7F"
                       "ELF\2\1\1\0\0\0\0\0\0\0\0\0\3",
                       17),
         "binary: "},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Outcome outcome = run_program(WORDS("solve", "slide", cases[i][0]));
        ck_assert_contains(outcome.err, cases[i][1]);
        ck_assert(outcome.status == 2 && *outcome.out == '\0');
    }
    ck_assert_int_eq(run_program(WORDS("solve", "slide", "-", "--goal", "far")).status, 2);
}
END_TEST

START_TEST(one_number_is_a_square_size)
{
    const char *path = scratch_file("board.txt", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15\n");
    const Outcome outcome = run_program(WORDS("solve", "slide", path, "--json", "--size", "4"));
    ck_assert_str_eq(summary(outcome.out), "1:solved:L ");
    ck_assert_contains(run_program(WORDS("solve", "slide", path, "--size", "3")).err,
                       "a 3x3 board");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, reads_ordinary_files, 0, G_N_ELEMENTS(ordinary));
    tcase_add_test(tests, reads_what_a_chinese_input_method_types);
    tcase_add_test(tests, reads_utf16);
    tcase_add_test(tests, a_bad_line_gets_its_cause_and_the_rest_their_answers);
    tcase_add_test(tests, a_whole_board_is_never_taken_for_a_numbered_one);
    tcase_add_test(tests, a_spoilt_first_board_is_not_taken_for_a_title);
    tcase_add_test(tests, a_first_board_without_a_blank_is_no_title);
    tcase_add_test(tests, a_slip_in_a_grid_is_one_error);
    tcase_add_test(tests, a_grid_may_arrive_a_row_at_a_time);
    tcase_add_test(tests, the_goal_may_have_the_blank_first);
    tcase_add_test(tests, several_jobs_answer_in_the_order_of_the_file);
    tcase_add_test(tests, an_interrupted_search_prints_its_best_so_far);
    tcase_add_test(tests, options_give_the_size_and_goal);
    tcase_add_test(tests, a_large_board_is_solved_but_not_called_shortest);
    tcase_add_test(tests, a_deep_fifteen_puzzle_is_proven_and_the_tables_kept);
    tcase_add_test(tests, unusable_input_is_refused);
    tcase_add_test(tests, one_number_is_a_square_size);
}
