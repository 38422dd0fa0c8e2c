#include "music/mpv_process.h"

#include "base/memory.h"
#include "base/str.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

/* Ends with NULL. */
static StrList command_line(int socket)
{
    /* With the last four, no track can lead mpv to another file or to the network. */
    static const char *const fixed[] = {
        "mpv",        "--no-config",         "--idle=yes",
        "--no-video", "--no-terminal",       "--load-scripts=no",
        "--ytdl=no",  "--autoload-files=no", "--access-references=no"};
    StrList words = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(fixed); i++)
        str_list_add(&words, fixed[i]);
    char *ipc = g_strdup_printf("--input-ipc-client=fd://%d", socket);
    str_list_add(&words, ipc);
    free(ipc);

    const char *given = getenv(MPV_OPTIONS_VARIABLE);
    char *options = g_strdup(given ? given : "");
    char *rest = NULL;
    for (const char *word = strtok_r(options, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        str_list_add(&words, word);
    free(options);
    words.items = memory_grow(words.items, &words.capacity, words.count + 1, sizeof *words.items);
    words.items[words.count] = NULL;
    return words;
}

/* mpv quits when its socket closes, but only once it is up and not stuck. Linux can do better. */
static void die_with(pid_t parent)
{
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (getppid() != parent)
        _exit(EXIT_FAILURE);
}

static _Noreturn void become_mpv(char *const *words, int socket, pid_t parent)
{
    static const char missing[] = "{\"event\":\"" MPV_MISSING_EVENT "\"}\n";
    die_with(parent);
    const int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC); /* sound libraries print */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(nowhere, stream);
    fcntl(socket, F_SETFD, 0);
    execvp(words[0], words);
    send(socket, missing, sizeof missing - 1, MSG_NOSIGNAL);
    _exit(EXIT_FAILURE);
}

bool mpv_process_start(MpvProcess *process, Error *error)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return error_set(error, "mpv could not be started: %s", strerror(errno));
    StrList words = command_line(ends[1]);
    const pid_t parent = getpid();
    *process = (MpvProcess){fork(), ends[0]};
    if (process->pid == 0)
        become_mpv(words.items, ends[1], parent);
    if (process->pid < 0) {
        error_set(error, "mpv could not be started: %s", strerror(errno));
        close(ends[0]);
    } else {
        fcntl(ends[0], F_SETFL, O_NONBLOCK);
    }
    close(ends[1]);
    str_list_free(&words);
    return process->pid > 0;
}

void mpv_process_stop(const MpvProcess *process)
{
    close(process->socket);
    kill(process->pid, SIGKILL); /* it has nothing to save, and quitting must not wait for it */
    bool interrupted = true;
    while (interrupted)
        interrupted = waitpid(process->pid, NULL, 0) < 0 && errno == EINTR;
}
