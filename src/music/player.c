#include "music/player.h"

#include "base/cause.h"
#include "base/numbers.h"
#include "base/str.h"
#include "base/translate.h"
#include "music/track_finder.h"
#include "puzzlegames/random.h"

#include <errno.h>
#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FIRST_VOLUME = 30 };

static const char volume_setting[] = "music.volume";

typedef struct {
    char *path;
    Playlist found;
    Error problem;
} Reading;

static int random_index(const Playlist *playlist)
{
    Random random = random_from_seed(random_fresh_seed());
    return random_below(&random, playlist->count);
}

static void stop(Player *player)
{
    mpv_stop(player->mpv);
    player->state = PLAYER_STOPPED;
}

static void start(Player *player, int index)
{
    Track *track = &player->playlist.tracks[index];
    str_replace(&track->problem, NULL);
    player->current = index;
    player->state = PLAYER_PLAYING;
    mpv_play(player->mpv, track->path);
}

static void start_next_playable(Player *player, int after, int step)
{
    const int next = playlist_next_playable(&player->playlist, after, step);
    if (next >= 0) {
        start(player, next);
    } else {
        stop(player);
        error_set(&player->trouble, _("None of the tracks can be played."));
    }
}

static void on_track_end(void *owner, MpvEnd end, const char *reason)
{
    Player *player = owner;
    if (end == MPV_UNAVAILABLE) {
        player->state = PLAYER_STOPPED;
        error_set(&player->trouble, "%s", reason);
        return;
    }
    Track *track = &player->playlist.tracks[player->current];
    if (end == MPV_BAD_TRACK)
        str_replace(&track->problem, access(track->path, R_OK) == 0 ? reason
                                     : errno == ENOENT              ? _("there is no such file")
                                                                    : error_cause(errno));
    else
        player->step = 1;
    const bool paused = player->state == PLAYER_PAUSED;
    start_next_playable(player, player->current, player->step);
    if (paused && player->state == PLAYER_PLAYING)
        player_play_or_pause(player);
}

Player *player_new(Jobs *jobs, Settings *settings)
{
    Player *player = g_new0(Player, 1);
    *player = (Player){
        .current = -1,
        .step = 1,
        .volume = settings_get_int(settings, volume_setting, 0, PLAYER_FULL_VOLUME, FIRST_VOLUME),
        .mpv = mpv_new(jobs_events(jobs), on_track_end, player),
        .jobs = jobs,
        .settings = settings};
    player->is_new = !stored_playlist_load(settings->store, &player->playlist);
    mpv_set_volume(player->mpv, player->volume);
    return player;
}

void player_free(Player *player)
{
    job_cancel(&player->reading);
    mpv_free(player->mpv);
    playlist_free(&player->playlist);
    g_queue_clear_full(&player->unread, free);
    free(player);
}

static void read_path(void *task, Budget *budget)
{
    Reading *reading = task;
    track_finder_add(reading->path, budget, &reading->found, &reading->problem);
}

static void free_reading(void *task)
{
    Reading *reading = task;
    playlist_free(&reading->found);
    free(reading->path);
    free(reading);
}

static void cue(Player *player, const Reading *reading)
{
    const Playlist *found = &reading->found;
    if (player->state != PLAYER_STOPPED || player->is_cued || found->count == 0)
        return;
    g_autofree char *builtin = path_of_resource("music");
    const bool is_builtin = g_str_equal(reading->path, builtin);
    const Track *first = &found->tracks[is_builtin ? random_index(found) : 0];
    player->current = playlist_find(&player->playlist, first->path);
    player->is_cued = !is_builtin;
    player->cues += !is_builtin;
}

static void add_tracks(Player *player, const Playlist *found)
{
    Playlist *playlist = &player->playlist;
    const int before = playlist->count;
    for (int i = 0; i < found->count; i++)
        playlist_add(playlist, found->tracks[i].path, found->tracks[i].title);
    if (playlist->count == PLAYLIST_MOST_TRACKS)
        error_set(&player->trouble, _("The list is at its limit of %d tracks."), playlist->count);
    if (playlist->count > before)
        stored_playlist_add(player->settings->store, &playlist->tracks[before],
                            playlist->count - before);
}

static void read_next(Player *player);

static void take_reading(void *owner, void *task)
{
    Player *player = owner;
    const Reading *reading = task;
    player->reading = NULL;
    free(g_queue_pop_head(&player->unread));
    add_tracks(player, &reading->found);
    cue(player, reading);
    player->is_cued &= player->unread.length > 0;
    if (player->play_once_read && player->playlist.count > 0)
        player_play_or_pause(player);
    player->play_once_read &= player->unread.length > 0;
    if (reading->problem.message[0])
        player->trouble = reading->problem;
    read_next(player);
}

static void read_next(Player *player)
{
    static const JobType type = {read_path, take_reading, free_reading};
    if (player->reading || player->unread.length == 0)
        return;
    Reading *reading = g_new0(Reading, 1);
    reading->path = g_strdup(g_queue_peek_head(&player->unread));
    player->reading = job_start(player->jobs, &type, player, reading, INFINITY, 0);
}

void player_add(Player *player, const char *path)
{
    player->trouble.message[0] = '\0';
    player->is_new = false;
    g_queue_push_tail(&player->unread, g_strdup(path));
    read_next(player);
}

void player_add_builtin(Player *player)
{
    g_autofree char *folder = path_of_resource("music");
    player_add(player, folder);
}

void player_remove(Player *player, int index)
{
    Playlist *playlist = &player->playlist;
    stored_playlist_remove(player->settings->store, &playlist->tracks[index], 1);
    playlist_remove(playlist, index);
    if (index != player->current) {
        player->current -= index < player->current;
    } else if (player->state == PLAYER_PLAYING && playlist->count > 0) {
        player->current = -1;
        start_next_playable(player, index - 1, 1);
    } else {
        player->current = -1;
        stop(player);
    }
}

void player_clear(Player *player)
{
    stop(player);
    job_cancel(&player->reading);
    g_queue_clear_full(&player->unread, free);
    stored_playlist_remove(player->settings->store, player->playlist.tracks,
                           player->playlist.count);
    playlist_free(&player->playlist);
    player->is_cued = false;
    player->current = -1;
    player->play_once_read = false;
}

static void take_request(Player *player, int step)
{
    /* When every track has failed, their disk was probably unplugged, and may be back. */
    Playlist *playlist = &player->playlist;
    if (playlist_next_playable(playlist, 0, 1) < 0)
        for (int i = 0; i < playlist->count; i++)
            str_replace(&playlist->tracks[i].problem, NULL);
    player->trouble.message[0] = '\0';
    player->play_once_read = false;
    player->step = step;
}

void player_play(Player *player, int index)
{
    take_request(player, 1);
    start(player, index);
}

void player_play_or_pause(Player *player)
{
    const Playlist *playlist = &player->playlist;
    if (player->state != PLAYER_STOPPED) {
        const bool pausing = player->state == PLAYER_PLAYING;
        player->state = pausing ? PLAYER_PAUSED : PLAYER_PLAYING;
        mpv_pause(player->mpv, pausing);
    } else if (playlist->count > 0) {
        player_play(player, player->current >= 0 ? player->current : random_index(playlist));
    } else {
        if (player->unread.length == 0)
            player_add_builtin(player);
        player->play_once_read = true;
    }
}

void player_skip(Player *player, int step)
{
    take_request(player, step);
    if (player->current >= 0)
        start_next_playable(player, player->current, step);
    else
        player_play_or_pause(player);
}

void player_set_volume(Player *player, int volume)
{
    player->volume = int_clamp(volume, 0, PLAYER_FULL_VOLUME);
    mpv_set_volume(player->mpv, player->volume);
    settings_set_int(player->settings, volume_setting, player->volume);
}

const char *player_title(const Player *player)
{
    const char *tagged = mpv_title(player->mpv);
    return tagged ? tagged : track_title(&player->playlist.tracks[player->current]);
}
