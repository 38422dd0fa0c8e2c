#include "support/direct.h"

#include "base/clock.h"
#include "support/test.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <termios.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 60, POLL_MILLISECONDS = 50 };

static void become_program(int side, const char *errors, const char *const *words)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setsid();
    ioctl(side, TIOCSCTTY, 0);
    dup2(side, STDIN_FILENO);
    dup2(side, STDOUT_FILENO);
    dup2(open(errors, O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    setenv("TERM", "xterm-256color", 1);
    execvp(words[0], (char *const *)words);
    _exit(127);
}

Direct direct_start(const char *const *words)
{
    Direct direct = {.process = {.out_path = "/dev/null", .err_path = process_new_log()},
                     .terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK)};
    ck_assert(direct.terminal >= 0 && grantpt(direct.terminal) == 0 &&
              unlockpt(direct.terminal) == 0);
    direct_resize(&direct, 80, 24);
    const int side = open(ptsname(direct.terminal), O_RDWR | O_NOCTTY | O_CLOEXEC);
    struct termios modes;
    ck_assert_int_eq(tcgetattr(side, &modes), 0);
    modes.c_lflag &= ~(tcflag_t)ISIG; /* a Ctrl+C that comes as it is leaving must not kill it */
    ck_assert_int_eq(tcsetattr(side, TCSANOW, &modes), 0);
    direct.process.pid = fork();
    ck_assert_int_ge(direct.process.pid, 0);
    if (direct.process.pid == 0)
        become_program(side, direct.process.err_path, words);
    close(side);
    return direct;
}

void direct_send(Direct *direct, const char *bytes)
{
    for (const double end = clock_now() + PATIENCE_SECONDS; *bytes;) {
        const ssize_t written = write(direct->terminal, bytes, strlen(bytes));
        if (written > 0)
            bytes += written;
        else if (!direct_read(direct, POLL_MILLISECONDS))
            return;
        ck_assert_msg(clock_now() < end, "the program has stopped reading its keyboard");
    }
}

void direct_resize(const Direct *direct, int width, int height)
{
    const struct winsize size = {.ws_row = (unsigned short)height, .ws_col = (unsigned short)width};
    ioctl(direct->terminal, TIOCSWINSZ, &size);
}

bool direct_read(Direct *direct, int milliseconds)
{
    poll(&(struct pollfd){direct->terminal, POLLIN, 0}, 1, milliseconds);
    for (;;) {
        char bytes[16384];
        const ssize_t count = read(direct->terminal, bytes, sizeof bytes);
        if (count <= 0)
            return count < 0 && errno == EAGAIN;
        text_add_bytes(&direct->output, bytes, (size_t)count);
    }
}

void direct_expect(Direct *direct, const char *text)
{
    const double end = clock_now() + PATIENCE_SECONDS;
    for (bool open = true; !strstr(text_string(&direct->output), text);
         open = direct_read(direct, POLL_MILLISECONDS))
        ck_assert_msg(open && clock_now() < end, "'%s' was never sent. %s", text,
                      content_of(direct->process.err_path));
    Text rest = {0};
    text_add(&rest, strstr(text_string(&direct->output), text) + strlen(text));
    text_free(&direct->output);
    direct->output = rest;
}

Outcome direct_finish(Direct *direct)
{
    for (const double end = clock_now() + PATIENCE_SECONDS; direct_read(direct, POLL_MILLISECONDS);)
        ck_assert_msg(clock_now() < end, "the program did not end");
    Outcome outcome = process_wait(&direct->process);
    outcome.out = until_test_ends(text_take(&direct->output));
    close(direct->terminal);
    return outcome;
}
