#include "pty.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/str.h"
#include "report.h"

#include <fcntl.h>
#include <glib.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { QUIET_MILLISECONDS = 60, PATIENCE_MILLISECONDS = 3000 };

static void become_program(const char *terminal, const char *const *words)
{
    setsid();
    const int side = open(terminal, O_RDWR);
    for (int stream = 0; stream <= STDERR_FILENO; stream++)
        dup2(side, stream);
    close(side);
    execvp(words[0], (char *const *)words);
    _exit(127);
}

Pty pty_start(const char *const *words)
{
    bench_scratch();
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("NO_COLOR");
    unsetenv("COLORTERM");
    unsetenv("SSH_CONNECTION");
    Pty pty = {.terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)};
    if (pty.terminal < 0 || grantpt(pty.terminal) != 0 || unlockpt(pty.terminal) != 0)
        abort();
    ioctl(pty.terminal, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80});
    pty.started = clock_now();
    pty.pid = fork();
    if (pty.pid < 0)
        abort();
    if (pty.pid == 0)
        become_program(ptsname(pty.terminal), words);
    return pty;
}

static bool read_more(Pty *pty, int milliseconds)
{
    char bytes[65536];
    if (poll(&(struct pollfd){pty->terminal, POLLIN, 0}, 1, milliseconds) <= 0)
        return false;
    const ssize_t count = read(pty->terminal, bytes, sizeof bytes);
    if (count > 0)
        text_add_bytes(&pty->output, bytes, (size_t)count);
    return count > 0;
}

static Burst read_burst(Pty *pty, double since)
{
    double last = INFINITY;
    text_cut(&pty->output, 0);
    for (int wait = PATIENCE_MILLISECONDS; read_more(pty, wait); wait = QUIET_MILLISECONDS)
        last = clock_now();
    return (Burst){last - since, pty->output.length};
}

Burst pty_first_frame(Pty *pty)
{
    return read_burst(pty, pty->started);
}

Burst pty_press(Pty *pty, const char *keys)
{
    const double pressed = clock_now();
    if (write(pty->terminal, keys, strlen(keys)) < 0)
        return (Burst){INFINITY, 0};
    return read_burst(pty, pressed);
}

double pty_wait_for(Pty *pty, const char *text)
{
    while (!strstr(text_string(&pty->output), text))
        if (!read_more(pty, PATIENCE_MILLISECONDS))
            return INFINITY;
    return clock_now() - pty->started;
}

double pty_seconds_until(Pty *pty, const char *keys, const char *text)
{
    const double pressed = clock_now() - pty->started;
    return write(pty->terminal, keys, strlen(keys)) < 0 ? INFINITY
                                                        : pty_wait_for(pty, text) - pressed;
}

static long status_figure(const char *folder, const char *name)
{
    char *path = g_strdup_printf("%s/status", folder);
    Text status = {0};
    file_read(path, MEBIBYTES(1), &status, NULL);
    const char *found = strstr(text_string(&status), name);
    const long figure = found ? strtol(found + strlen(name), NULL, 10) : 0;
    text_free(&status);
    g_free(path);
    return figure;
}

double pty_peak_mebibytes(const Pty *pty)
{
    char *folder = g_strdup_printf("/proc/%d", (int)pty->pid);
    const long kibibytes = status_figure(folder, "VmHWM:");
    g_free(folder);
    return (double)kibibytes / 1024;
}

long pty_sleeps(const Pty *pty)
{
    char *folder = g_strdup_printf("/proc/%d/task", (int)pty->pid);
    g_autoptr(GPtrArray) threads = file_list(folder, NULL);
    long sleeps = 0;
    for (size_t i = 0; threads && i < threads->len; i++)
        sleeps += status_figure(threads->pdata[i], "\nvoluntary_ctxt_switches:");
    free(folder);
    return sleeps;
}

void pty_end(Pty *pty)
{
    kill(pty->pid, SIGKILL);
    waitpid(pty->pid, NULL, 0);
    close(pty->terminal);
    text_free(&pty->output);
}
