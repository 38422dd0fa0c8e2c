#include "music/mpv.h"

#include "base/cause.h"
#include "base/str.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "runtime/timer.h"

#include <errno.h>
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <glib.h>
#include <jansson.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

/* Replies are told apart by these. Each load has a number of its own, from the last up. */
enum { REQUEST_OTHER, REQUEST_PLAYED, REQUEST_LENGTH, REQUEST_TITLE, REQUEST_FIRST_LOAD };

struct Mpv {
    struct event_base *events;
    MpvEnded *ended;
    void *owner;
    int volume;
    MpvTime time;
    char *title;

    struct bufferevent *ipc; /* NULL unless mpv is running */
    GPid pid;
    Error why_not_running;
    Timer failed_start;
    json_int_t last_load;
    json_int_t entry; /* mpv's number for the track of the last load, or 0 until it replies */
};

Mpv *mpv_new(struct event_base *events, MpvEnded *ended, void *owner)
{
    Mpv *mpv = g_new0(Mpv, 1);
    *mpv = (Mpv){
        .events = events, .ended = ended, .owner = owner, .last_load = REQUEST_FIRST_LOAD - 1};
    return mpv;
}

static void forget_track(Mpv *mpv)
{
    mpv->entry = 0;
    mpv->time = (MpvTime){0};
    str_replace(&mpv->title, NULL);
}

void mpv_stop(Mpv *mpv)
{
    timer_stop(&mpv->failed_start);
    forget_track(mpv);
    if (!mpv->ipc)
        return;
    g_clear_pointer(&mpv->ipc, bufferevent_free);
    kill(mpv->pid, SIGKILL); /* it has nothing to save, and quitting must not wait for it */
    for (bool interrupted = true; interrupted;)
        interrupted = waitpid(mpv->pid, NULL, 0) < 0 && errno == EINTR;
}

void mpv_free(Mpv *mpv)
{
    mpv_stop(mpv);
    free(mpv);
}

static void give_up(Mpv *mpv, const char *reason)
{
    mpv_stop(mpv);
    mpv->ended(mpv->owner, MPV_UNAVAILABLE, reason);
}

static void on_failed_start(void *data)
{
    Mpv *mpv = data;
    give_up(mpv, mpv->why_not_running.message);
}

/* Takes the command. */
static void request(Mpv *mpv, json_int_t number, json_t *command)
{
    json_t *message = json_pack("{so sI}", "command", command, "request_id", number);
    char *line = mpv->ipc ? json_dumps(message, JSON_COMPACT) : NULL;
    if (line)
        evbuffer_add_printf(bufferevent_get_output(mpv->ipc), "%s\n", line);
    free(line);
    json_decref(message);
}

static const char *string_in(const json_t *message, const char *key)
{
    const char *string = json_string_value(json_object_get(message, key));
    return string ? string : "";
}

static json_int_t entry_in(const json_t *object)
{
    return json_integer_value(json_object_get(object, "playlist_entry_id"));
}

/* mpv speaks only English, so its usual reasons are in our catalogue. */
static const char *why_not_music(const char *reason)
{
    static const char *const usual[] = {N_("unrecognized file format"), N_("loading failed"),
                                        N_("no audio or video data played"), NULL};
    if (!*reason)
        return _("it is not music");
    return g_strv_contains(usual, reason) ? _(reason) : reason;
}

static void take_end_of_file(Mpv *mpv, const json_t *event)
{
    const char *error = string_in(event, "file_error");
    if (mpv->entry == 0 || entry_in(event) != mpv->entry)
        return; /* of a track that has been replaced since */
    if (g_str_equal(error, "audio output initialization failed"))
        give_up(mpv, _("There is no sound device to play on."));
    else if (g_str_equal(string_in(event, "reason"), "eof"))
        mpv->ended(mpv->owner, MPV_FINISHED, "");
    else
        mpv->ended(mpv->owner, MPV_BAD_TRACK, why_not_music(error));
}

static void take_title(Mpv *mpv, const char *title)
{
    if (!title[strspn(title, " ")])
        return;
    str_replace(&mpv->title, title);
    utf8_make_printable(mpv->title);
}

static void take_message(Mpv *mpv, const json_t *message)
{
    const json_int_t number = json_integer_value(json_object_get(message, "request_id"));
    const json_t *data = json_object_get(message, "data");
    if (g_str_equal(string_in(message, "event"), "end-file"))
        take_end_of_file(mpv, message);
    else if (g_str_equal(string_in(message, "event"), "file-loaded"))
        request(mpv, REQUEST_TITLE, json_pack("[ss]", "get_property", "metadata/by-key/title"));
    else if (number == REQUEST_TITLE && mpv->entry)
        take_title(mpv, string_in(message, "data"));
    else if (number == mpv->last_load)
        mpv->entry = entry_in(data);
    else if (number == REQUEST_PLAYED && mpv->entry)
        mpv->time.played = json_number_value(data);
    else if (number == REQUEST_LENGTH && mpv->entry)
        mpv->time.length = json_number_value(data);
}

static void on_readable(struct bufferevent *ipc, void *data)
{
    Mpv *mpv = data;
    struct evbuffer *input = bufferevent_get_input(ipc);
    /* Any message may lead the owner to stop this mpv. */
    for (char *line; mpv->ipc == ipc && (line = evbuffer_readln(input, NULL, EVBUFFER_EOL_LF));) {
        json_t *message = json_loads(line, 0, NULL);
        take_message(mpv, message);
        json_decref(message);
        free(line);
    }
}

static void on_closed(struct bufferevent *ipc, short what, void *mpv)
{
    (void)ipc, (void)what;
    give_up(mpv, _("The music stopped because mpv quit."));
}

/* mpv quits when its socket closes, but only once it is up and not stuck. Linux can do better. */
static void die_with(void *parent)
{
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (getppid() != GPOINTER_TO_INT(parent))
        _exit(EXIT_FAILURE);
}

static bool spawn(int socket, GPid *pid, Error *error)
{
    /* With the last two, no track can lead mpv to another file or to the network. --ytdl and
     * --load-scripts exist only in builds with Lua; --no-config and file URLs do their work. */
    g_autofree char *line =
        g_strconcat("mpv --no-config --idle=yes --no-video --no-terminal --input-ipc-client=fd://3 "
                    "--autoload-files=no --access-references=no ",
                    g_getenv(MPV_OPTIONS_VARIABLE), NULL);
    g_auto(GStrv) words = g_regex_split_simple(" +", g_strchomp(line), G_REGEX_RAW, 0);
    /* Sound libraries print. */
    const GSpawnFlags flags = G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                              G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL;
    g_autoptr(GError) failure = NULL;
    if (g_spawn_async_with_pipes_and_fds(NULL, (const char *const *)words, NULL, flags, die_with,
                                         GINT_TO_POINTER(getpid()), -1, -1, -1, &socket,
                                         (const int[]){3}, 1, pid, NULL, NULL, NULL, &failure))
        return true;
    if (failure->code == G_SPAWN_ERROR_NOENT || failure->code == G_SPAWN_ERROR_ACCES)
        return error_set(error, _("Music needs the program mpv, which is not installed."));
    return error_set(error, _("mpv could not be started: %s"), failure->message);
}

static bool start(Mpv *mpv, Error *error)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return error_set(error, _("mpv could not be started: %s"), error_cause(errno));
    const bool spawned = spawn(ends[1], &mpv->pid, error);
    close(ends[1]);
    if (!spawned) {
        close(ends[0]);
        return false;
    }
    timer_stop(&mpv->failed_start);
    evutil_make_socket_nonblocking(ends[0]);
    mpv->ipc = bufferevent_socket_new(mpv->events, ends[0], BEV_OPT_CLOSE_ON_FREE);
    bufferevent_setcb(mpv->ipc, on_readable, NULL, on_closed, mpv);
    bufferevent_enable(mpv->ipc, EV_READ);
    mpv_set_volume(mpv, mpv->volume);
    return true;
}

void mpv_play(Mpv *mpv, const char *path)
{
    if (!mpv->ipc && !start(mpv, &mpv->why_not_running))
        timer_start(&mpv->failed_start, mpv->events, 0, on_failed_start, mpv);
    forget_track(mpv);
    /* As a URL, any name fits in JSON, and none can be mistaken for an option or an address. */
    g_autofree char *escaped = g_uri_escape_string(path, "/", false);
    request(mpv, ++mpv->last_load, json_pack("[ss+]", "loadfile", "file://", escaped));
    mpv_pause(mpv, false);
}

void mpv_pause(Mpv *mpv, bool paused)
{
    request(mpv, REQUEST_OTHER, json_pack("[ssb]", "set_property", "pause", paused));
}

void mpv_set_volume(Mpv *mpv, int volume)
{
    mpv->volume = volume;
    request(mpv, REQUEST_OTHER, json_pack("[ssi]", "set_property", "volume", volume));
}

void mpv_ask_time(Mpv *mpv)
{
    request(mpv, REQUEST_PLAYED, json_pack("[ss]", "get_property", "time-pos"));
    request(mpv, REQUEST_LENGTH, json_pack("[ss]", "get_property", "duration"));
}

MpvTime mpv_time(const Mpv *mpv)
{
    return mpv->time;
}

const char *mpv_title(const Mpv *mpv)
{
    return mpv->title;
}
