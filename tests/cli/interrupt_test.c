#include "support/process.h"
#include "support/test.h"

#include <glib.h>
#include <signal.h>

static Outcome interrupt_after(const char *const *arguments, const char *awaited, int number)
{
    signal(number, SIG_DFL); /* a shell starts its background jobs with SIGINT ignored */
    const Process process = process_start(program_words(arguments), NULL);
    while (!strstr(content_of(process.out_path), awaited))
        g_usleep(10000);
    kill(process.pid, number);
    const Outcome outcome = process_wait(&process);
    ck_assert_int_eq(outcome.status, 128 + number);
    ck_assert(g_str_has_suffix(outcome.out, "\n"));
    return outcome;
}

START_TEST(an_interrupted_match_scores_the_games_that_were_finished)
{
    const Outcome outcome =
        interrupt_after(WORDS("match", "--players", "greedy,greedy", "--games", "1000000"),
                        "greedy", (const int[]){SIGINT, SIGTERM, SIGHUP}[_i]);
    ck_assert_contains(outcome.out, "Mean place");
}
END_TEST

START_TEST(interrupted_generating_ends_on_a_whole_level)
{
    const Outcome outcome =
        interrupt_after(WORDS("generate", "--count", "10000", "--json"), "\n", SIGINT);
    ck_assert(g_str_has_suffix(outcome.out, "}\n"));
}
END_TEST

START_TEST(help_that_cannot_be_printed_is_a_failure)
{
    for (const char *const *words =
             WORDS("--help", "--version", "slide --help", "solve --help", "levels --help");
         *words; words++) {
        const Outcome outcome =
            run_command(WORDS("sh", "-c", "\"$0\" $1 > /dev/full", program_path(), *words));
        ck_assert_int_eq(outcome.status, 2);
        ck_assert_contains(outcome.err, "standard output: No space left");
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_interrupted_match_scores_the_games_that_were_finished, 0, 3);
    tcase_add_test(tests, interrupted_generating_ends_on_a_whole_level);
    tcase_add_test(tests, help_that_cannot_be_printed_is_a_failure);
}
