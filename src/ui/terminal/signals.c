#include "ui/terminal/signals.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* A handler can reach nothing but globals. */
static char crash_reset[256];
static struct termios crash_modes;

static void free_event(void *event)
{
    event_free(event);
}

GPtrArray *signals_catch(struct event_base *events, event_callback_fn callback, void *data)
{
    static const int caught[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH};
    GPtrArray *signals = g_ptr_array_new_with_free_func(free_event);
    for (size_t i = 0; i < G_N_ELEMENTS(caught); i++) {
        /* libevent puts this back at the end, so a second hang-up cannot cut the saving short. */
        signal(caught[i], SIG_IGN);
        g_ptr_array_add(signals, evsignal_new(events, caught[i], callback, data));
        evsignal_add(signals->pdata[i], NULL);
    }
    /* A closed socket and a file past its size limit are errors to report, not reasons to die. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return signals;
}

void signals_suspend(void)
{
    struct sigaction caught;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &caught);
    kill(0, SIGTSTP);
    sigaction(SIGTSTP, &caught, NULL);
}

static void restore_and_die(int number)
{
    const ssize_t written = write(STDOUT_FILENO, crash_reset, strlen(crash_reset));
    (void)written;
    tcsetattr(STDIN_FILENO, TCSANOW, &crash_modes);
    signal(number, SIG_DFL);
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
            signal(crashes[i], restore_and_die);
    }
}
