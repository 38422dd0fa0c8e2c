#include "ui/terminal/signals.h"

#include "runtime/thread.h"

#include <glib.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* A handler can reach nothing but globals. */
static Doorbell bell;
static atomic_bool quit_wanted;
static atomic_bool suspend_wanted;
static atomic_bool repaint_wanted;
static char crash_reset[256];
static struct termios crash_modes;

static void handle(int number, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void mark(int number)
{
    if (number == SIGTSTP)
        suspend_wanted = true;
    else if (number == SIGWINCH || number == SIGCONT)
        repaint_wanted = true;
    else
        quit_wanted = true;
    doorbell_ring(&bell);
}

int signals_catch(void)
{
    static const int caught[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH};
    bell = doorbell_new();
    for (size_t i = 0; i < G_N_ELEMENTS(caught); i++)
        handle(caught[i], mark, SA_RESTART);
    /* A closed socket and a file past its size limit are errors to report, not reasons to die. */
    handle(SIGPIPE, SIG_IGN, 0);
    handle(SIGXFSZ, SIG_IGN, 0);
    return bell.reader;
}

Signals signals_take(void)
{
    doorbell_clear(&bell);
    return (Signals){atomic_exchange(&quit_wanted, false), atomic_exchange(&suspend_wanted, false),
                     atomic_exchange(&repaint_wanted, false)};
}

void signals_suspend(void)
{
    handle(SIGTSTP, SIG_DFL, 0);
    kill(0, SIGTSTP);
    handle(SIGTSTP, mark, SA_RESTART);
}

static void restore_and_die(int number)
{
    const ssize_t written = write(STDOUT_FILENO, crash_reset, strlen(crash_reset));
    (void)written;
    tcsetattr(STDIN_FILENO, TCSANOW, &crash_modes);
    handle(number, SIG_DFL, 0);
    raise(number);
}

void signals_restore_on_crash(const char *reset, const struct termios *modes)
{
    static const int crashes[] = {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL};
    snprintf(crash_reset, sizeof crash_reset, "%s", reset);
    crash_modes = *modes;
    for (size_t i = 0; i < G_N_ELEMENTS(crashes); i++) {
        struct sigaction before;
        /* A sanitizer's own handler has more to say. */
        if (sigaction(crashes[i], NULL, &before) == 0 && before.sa_handler == SIG_DFL)
            handle(crashes[i], restore_and_die, 0);
    }
}
