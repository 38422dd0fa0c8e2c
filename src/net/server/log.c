#include "net/server/log.h"

#include "base/utf8.h"
#include "runtime/timer.h"

#include <errno.h>
#include <event2/buffer.h>
#include <fcntl.h>
#include <glib.h>
#include <limits.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { LONGEST_EVENT = 1024, LONGEST_BACKLOG = 1 << 20 };
static const double gathering_seconds = 0.02;

struct ServerLog {
    int descriptor;
    int terminal; /* -1, or the same as `descriptor` and ours to close */
    struct evbuffer *backlog;
    struct event_base *loop;
    Timer timer;
    unsigned long lost;
};

/* A pipe that polls as writable takes PIPE_BUF bytes without blocking. The descriptor itself must
 * stay a blocking one, because it is shared with the shell. */
static bool write_some(ServerLog *log)
{
    char lines[PIPE_BUF];
    ssize_t length = evbuffer_copyout(log->backlog, lines, sizeof lines);
    while (length > 0 && lines[length - 1] != '\n')
        length--;
    struct pollfd output = {.fd = log->descriptor, .events = POLLOUT};
    if (length <= 0 || poll(&output, 1, 0) != 1)
        return false;
    const ssize_t written = write(log->descriptor, lines, (size_t)length);
    if (written < 0 && (errno == EAGAIN || errno == EINTR))
        return false;
    evbuffer_drain(log->backlog, (size_t)(written < 0 ? length : written));
    return true;
}

static void write_backlog(ServerLog *log)
{
    while (write_some(log)) {
    }
    if (log->lost > 0 && evbuffer_get_length(log->backlog) == 0) {
        server_log(log, "%lu lines of this log were lost", log->lost);
        log->lost = 0;
    }
}

static void on_timer(void *context)
{
    ServerLog *log = context;
    write_backlog(log);
    if (evbuffer_get_length(log->backlog) > 0)
        timer_start(&log->timer, log->loop, gathering_seconds, on_timer, log);
}

/* A terminal that polls as writable may have room for only one byte. Opening it again gives a
 * descriptor that need not block, and leaves the shell's alone. */
static int reopen_terminal(int descriptor)
{
    char path[PATH_MAX];
    if (ttyname_r(descriptor, path, sizeof path) != 0)
        return -1;
    return open(path, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
}

ServerLog *server_log_new(struct event_base *loop, int descriptor)
{
    ServerLog *log = g_new0(ServerLog, 1);
    log->terminal = reopen_terminal(descriptor);
    log->descriptor = log->terminal >= 0 ? log->terminal : descriptor;
    log->loop = loop;
    log->backlog = evbuffer_new();
    return log;
}

void server_log_free(ServerLog *log)
{
    write_backlog(log);
    if (log->terminal >= 0)
        close(log->terminal);
    evbuffer_free(log->backlog);
    timer_stop(&log->timer);
    g_free(log);
}

void server_log(ServerLog *log, const char *format, ...)
{
    if (log->descriptor < 0)
        return;
    if (evbuffer_get_length(log->backlog) > LONGEST_BACKLOG) {
        log->lost++;
        return;
    }
    char event[LONGEST_EVENT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(event, sizeof event, format, arguments);
    va_end(arguments);
    utf8_make_printable(event);
    const time_t now = time(NULL);
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &(struct tm){0}));
    evbuffer_add_printf(log->backlog, "%s %s\n", stamp, event);
    if (!log->timer.event)
        timer_start(&log->timer, log->loop, gathering_seconds, on_timer, log);
}
