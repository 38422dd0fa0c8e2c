#include "runtime/thread.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

bool thread_start(pthread_t *thread, void *(*run)(void *), void *data)
{
    sigset_t blocked;
    sigset_t before;
    sigfillset(&blocked);
    /* A fault must still reach the handler that restores the terminal. */
    sigdelset(&blocked, SIGSEGV);
    sigdelset(&blocked, SIGBUS);
    sigdelset(&blocked, SIGFPE);
    pthread_sigmask(SIG_SETMASK, &blocked, &before);
    const bool started = pthread_create(thread, NULL, run, data) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

Doorbell doorbell_new(void)
{
    int ends[2];
    if (pipe(ends) != 0)
        abort(); /* only at start-up, with no descriptor to spare */
    for (int i = 0; i < 2; i++) {
        fcntl(ends[i], F_SETFL, O_NONBLOCK);
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    }
    return (Doorbell){ends[0], ends[1]};
}

void doorbell_ring(const Doorbell *bell)
{
    const int before = errno;
    const ssize_t written = write(bell->writer, "", 1);
    (void)written; /* a full pipe is ringing already */
    errno = before;
}

void doorbell_clear(const Doorbell *bell)
{
    char rings[64];
    while (read(bell->reader, rings, sizeof rings) > 0) {
    }
}

void doorbell_free(Doorbell *bell)
{
    close(bell->reader);
    close(bell->writer);
    *bell = (Doorbell){-1, -1};
}
