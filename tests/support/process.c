#include "support/process.h"

#include "base/file.h"
#include "support/test.h"

#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

const char *program_path(void)
{
    const char *path = getenv("TEST_PROGRAM");
    return path ? path : "build/puzzlegames";
}

const char *const *program_words(const char *const *arguments)
{
    size_t count = 0;
    while (arguments[count])
        count++;
    const char **words = until_test_ends(g_malloc0_n(count + 2, sizeof *words));
    words[0] = program_path();
    memcpy(words + 1, arguments, count * sizeof *words);
    return words;
}

static void redirect(int descriptor, const char *path, int flags)
{
    const int opened = open(path, flags);
    if (opened < 0 || dup2(opened, descriptor) < 0)
        _exit(126);
    close(opened);
}

const char *process_new_log(void)
{
    static int made;
    const char *path = scratch_path(until_test_ends(g_strdup_printf(".log-%d", ++made)));
    close(creat(path, 0600));
    return path;
}

Process process_start(const char *const *words, const char *input)
{
    const char *in_path = input ? process_new_log() : "/dev/null";
    ck_assert(!input || file_write(in_path, input, strlen(input), NULL));
    Process process = {0, process_new_log(), process_new_log()};
    process.pid = fork();
    ck_assert_int_ge(process.pid, 0);
    if (process.pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        redirect(STDIN_FILENO, in_path, O_RDONLY);
        redirect(STDOUT_FILENO, process.out_path, O_WRONLY);
        redirect(STDERR_FILENO, process.err_path, O_WRONLY);
        execvp(words[0], (char *const *)words);
        _exit(127);
    }
    return process;
}

void assert_no_sanitizer_report(const char *errors)
{
    ck_assert_msg(!strstr(errors, "Sanitizer") && !strstr(errors, "runtime error:"), "%.20000s",
                  errors);
}

Outcome process_wait(const Process *process)
{
    int status = 0;
    ck_assert_int_eq(waitpid(process->pid, &status, 0), process->pid);
    const Outcome outcome = {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                             content_of(process->out_path), content_of(process->err_path)};
    assert_no_sanitizer_report(outcome.err);
    return outcome;
}

Outcome run_command(const char *const *words)
{
    const Process process = process_start(words, NULL);
    return process_wait(&process);
}

Outcome run_program(const char *const *arguments)
{
    return run_program_with_input(arguments, NULL);
}

Outcome run_program_with_input(const char *const *arguments, const char *input)
{
    const Process process = process_start(program_words(arguments), input);
    return process_wait(&process);
}
