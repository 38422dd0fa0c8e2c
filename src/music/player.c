#include "music/player.h"

#include "base/str.h"
#include "base/utf8.h"
#include "music/mpv_process.h"
#include "puzzlegames/text.h"

#include <ctype.h>
#include <errno.h>
#include <glib.h>
#include <jansson.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

/* Replies are told apart by these. Each load has a number of its own, from the last up. */
enum { REQUEST_OTHER, REQUEST_PLAYED, REQUEST_LENGTH, REQUEST_TITLE, REQUEST_FIRST_LOAD };

struct MusicPlayer {
    Loop *loop;
    PlayerEnded *ended;
    void *owner;
    int volume;
    PlayerTime time;
    char *title;

    bool running;
    Error why_not_running;
    MpvProcess process;
    Text incoming;
    Text outgoing;
    json_int_t last_load;
    json_int_t entry; /* mpv's number for the track of the last load, or 0 until it replies */
};

static void on_socket(void *data);

MusicPlayer *player_new(Loop *loop, PlayerEnded *ended, void *owner)
{
    MusicPlayer *player = g_new0(MusicPlayer, 1);
    *player = (MusicPlayer){
        .loop = loop, .ended = ended, .owner = owner, .last_load = REQUEST_FIRST_LOAD - 1};
    return player;
}

static void forget_track(MusicPlayer *player)
{
    player->entry = 0;
    player->time = (PlayerTime){0};
    str_replace(&player->title, NULL);
}

void player_stop(MusicPlayer *player)
{
    loop_forget(player->loop, player);
    if (player->running)
        mpv_process_stop(&player->process);
    player->running = false;
    forget_track(player);
    text_free(&player->incoming);
    text_free(&player->outgoing);
}

void player_free(MusicPlayer *player)
{
    player_stop(player);
    free(player);
}

static void give_up(MusicPlayer *player, const char *reason)
{
    player_stop(player);
    player->ended(player->owner, PLAYER_UNAVAILABLE, reason);
}

static void on_failed_start(void *data)
{
    MusicPlayer *player = data;
    give_up(player, player->why_not_running.message);
}

static void drop_front(Text *text, size_t count)
{
    memmove(text->bytes, text->bytes + count, text->length - count);
    text_cut(text, text->length - count);
}

/* If mpv has gone, reading finds that out. */
static void flush(MusicPlayer *player)
{
    Text *outgoing = &player->outgoing;
    const int socket = player->process.socket;
    if (outgoing->length > 0) {
        const ssize_t sent = send(socket, outgoing->bytes, outgoing->length, MSG_NOSIGNAL);
        drop_front(outgoing, sent > 0 ? (size_t)sent : 0);
    }
    loop_watch(player->loop, socket, outgoing->length ? POLLIN | POLLOUT : POLLIN, on_socket,
               player);
}

/* Takes the command. */
static void request(MusicPlayer *player, json_int_t number, json_t *command)
{
    json_t *message = json_pack("{so sI}", "command", command, "request_id", number);
    char *line = player->running ? json_dumps(message, JSON_COMPACT) : NULL;
    if (line) {
        text_addf(&player->outgoing, "%s\n", line);
        flush(player);
    }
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

static void take_end_of_file(MusicPlayer *player, const json_t *event)
{
    const char *error = string_in(event, "file_error");
    if (player->entry == 0 || entry_in(event) != player->entry)
        return; /* of a track that has been replaced since */
    if (g_str_equal(error, "audio output initialization failed"))
        give_up(player, "There is no sound device to play on.");
    else if (g_str_equal(string_in(event, "reason"), "eof"))
        player->ended(player->owner, PLAYER_FINISHED, "");
    else
        player->ended(player->owner, PLAYER_BAD_TRACK, *error ? error : "it is not music");
}

static void take_title(MusicPlayer *player, const char *title)
{
    if (!title[strspn(title, " ")])
        return;
    str_replace(&player->title, title);
    utf8_make_printable(player->title);
}

static void take_message(MusicPlayer *player, const json_t *message)
{
    const json_int_t number = json_integer_value(json_object_get(message, "request_id"));
    const json_t *data = json_object_get(message, "data");
    if (g_str_equal(string_in(message, "event"), MPV_MISSING_EVENT))
        give_up(player, "Music needs the program mpv, which is not installed.");
    else if (g_str_equal(string_in(message, "event"), "end-file"))
        take_end_of_file(player, message);
    else if (g_str_equal(string_in(message, "event"), "file-loaded"))
        request(player, REQUEST_TITLE, json_pack("[ss]", "get_property", "metadata/by-key/title"));
    else if (number == REQUEST_TITLE && player->entry)
        take_title(player, string_in(message, "data"));
    else if (number == player->last_load)
        player->entry = entry_in(data);
    else if (number == REQUEST_PLAYED && player->entry)
        player->time.played = json_number_value(data);
    else if (number == REQUEST_LENGTH && player->entry)
        player->time.length = json_number_value(data);
}

static void take_lines(MusicPlayer *player)
{
    for (;;) {
        const size_t length = strcspn(text_string(&player->incoming), "\n");
        if (length == player->incoming.length)
            return;
        json_t *message = json_loadb(player->incoming.bytes, length, 0, NULL);
        drop_front(&player->incoming, length + 1);
        take_message(player, message);
        json_decref(message);
    }
}

static void on_socket(void *data)
{
    MusicPlayer *player = data;
    flush(player);
    char bytes[4096];
    const ssize_t count = recv(player->process.socket, bytes, sizeof bytes, 0);
    if (count > 0) {
        text_add_bytes(&player->incoming, bytes, (size_t)count);
        take_lines(player);
    } else if (count == 0 || (errno != EAGAIN && errno != EINTR)) {
        give_up(player, "The music stopped because mpv quit.");
    }
}

/* As a URL, any name at all fits in JSON, and none can be mistaken for an option or an address. */
static char *url_of(const char *path)
{
    Text url = {0};
    text_add(&url, "file://");
    for (const unsigned char *byte = (const unsigned char *)path; *byte; byte++) {
        if (isascii(*byte) && (isalnum(*byte) || strchr("/.", *byte)))
            text_add_char(&url, (char)*byte);
        else
            text_addf(&url, "%%%02X", *byte);
    }
    return text_take(&url);
}

void player_play(MusicPlayer *player, const char *path)
{
    if (!player->running) {
        player->running = mpv_process_start(&player->process, &player->why_not_running);
        player_set_volume(player, player->volume);
    }
    if (!player->running)
        loop_after(player->loop, 0, on_failed_start, player);
    forget_track(player);
    char *url = url_of(path);
    request(player, ++player->last_load, json_pack("[ss]", "loadfile", url));
    free(url);
    player_pause(player, false);
}

void player_pause(MusicPlayer *player, bool paused)
{
    request(player, REQUEST_OTHER, json_pack("[ssb]", "set_property", "pause", paused));
}

void player_set_volume(MusicPlayer *player, int volume)
{
    player->volume = volume;
    request(player, REQUEST_OTHER, json_pack("[ssi]", "set_property", "volume", volume));
}

void player_ask_time(MusicPlayer *player)
{
    request(player, REQUEST_PLAYED, json_pack("[ss]", "get_property", "time-pos"));
    request(player, REQUEST_LENGTH, json_pack("[ss]", "get_property", "duration"));
}

PlayerTime player_time(const MusicPlayer *player)
{
    return player->time;
}

const char *player_title(const MusicPlayer *player)
{
    return player->title;
}
