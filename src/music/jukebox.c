#include "music/jukebox.h"

#include "base/numbers.h"
#include "base/str.h"
#include "music/stored_playlist.h"
#include "music/track_finder.h"
#include "puzzlegames/random.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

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

static void stop(Jukebox *jukebox)
{
    player_stop(jukebox->player);
    jukebox->state = JUKEBOX_STOPPED;
}

static void start(Jukebox *jukebox, int index)
{
    Track *track = &jukebox->playlist.tracks[index];
    str_replace(&track->problem, NULL);
    jukebox->current = index;
    jukebox->state = JUKEBOX_PLAYING;
    player_play(jukebox->player, track->path);
}

static void start_next_playable(Jukebox *jukebox, int after, int step)
{
    const int next = playlist_next_playable(&jukebox->playlist, after, step);
    if (next >= 0) {
        start(jukebox, next);
    } else {
        stop(jukebox);
        error_set(&jukebox->trouble, "None of the tracks can be played.");
    }
}

static void on_track_end(void *owner, PlayerEnd end, const char *reason)
{
    Jukebox *jukebox = owner;
    if (end == PLAYER_UNAVAILABLE) {
        jukebox->state = JUKEBOX_STOPPED;
        error_set(&jukebox->trouble, "%s", reason);
        return;
    }
    Track *track = &jukebox->playlist.tracks[jukebox->current];
    if (end == PLAYER_BAD_TRACK)
        str_replace(&track->problem, g_file_test(track->path, G_FILE_TEST_EXISTS)
                                         ? reason
                                         : "there is no such file");
    else
        jukebox->step = 1;
    const bool paused = jukebox->state == JUKEBOX_PAUSED;
    start_next_playable(jukebox, jukebox->current, jukebox->step);
    if (paused && jukebox->state == JUKEBOX_PLAYING)
        jukebox_play_or_pause(jukebox);
}

Jukebox *jukebox_new(Loop *loop, Jobs *jobs, Settings *settings)
{
    Jukebox *jukebox = g_new0(Jukebox, 1);
    *jukebox = (Jukebox){
        .current = -1,
        .step = 1,
        .volume = settings_get_int(settings, volume_setting, 0, JUKEBOX_FULL_VOLUME, FIRST_VOLUME),
        .player = player_new(loop, on_track_end, jukebox),
        .jobs = jobs,
        .settings = settings};
    jukebox->is_new = !stored_playlist_load(settings->store, &jukebox->playlist);
    player_set_volume(jukebox->player, jukebox->volume);
    return jukebox;
}

void jukebox_free(Jukebox *jukebox)
{
    job_cancel(&jukebox->reading);
    player_free(jukebox->player);
    playlist_free(&jukebox->playlist);
    str_list_free(&jukebox->unread);
    free(jukebox);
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

static void add_tracks(Jukebox *jukebox, const Playlist *found)
{
    Playlist *playlist = &jukebox->playlist;
    const int before = playlist->count;
    for (int i = 0; i < found->count; i++)
        playlist_add(playlist, found->tracks[i].path, found->tracks[i].title);
    if (playlist->count == PLAYLIST_MOST_TRACKS)
        error_set(&jukebox->trouble, "The list is at its limit of %d tracks.", playlist->count);
    if (playlist->count > before)
        stored_playlist_add(jukebox->settings->store, &playlist->tracks[before],
                            playlist->count - before);
    if (jukebox->state == JUKEBOX_STOPPED && found->count > 0)
        jukebox->current = playlist_find(playlist, found->tracks[random_index(found)].path);
}

static void read_next(Jukebox *jukebox);

static void take_reading(void *owner, void *task)
{
    Jukebox *jukebox = owner;
    const Reading *reading = task;
    jukebox->reading = NULL;
    str_list_remove(&jukebox->unread, 0);
    add_tracks(jukebox, &reading->found);
    if (jukebox->play_once_read && jukebox->playlist.count > 0)
        jukebox_play_or_pause(jukebox);
    jukebox->play_once_read &= jukebox->unread.count > 0;
    if (reading->problem.message[0])
        jukebox->trouble = reading->problem;
    read_next(jukebox);
}

static void read_next(Jukebox *jukebox)
{
    static const JobType type = {read_path, take_reading, free_reading};
    if (jukebox->reading || jukebox->unread.count == 0)
        return;
    Reading *reading = g_new0(Reading, 1);
    reading->path = g_strdup(jukebox->unread.items[0]);
    jukebox->reading = job_start(jukebox->jobs, &type, jukebox, reading, INFINITY, 0);
}

void jukebox_add(Jukebox *jukebox, const char *path)
{
    jukebox->trouble.message[0] = '\0';
    jukebox->is_new = false;
    str_list_add(&jukebox->unread, path);
    read_next(jukebox);
}

void jukebox_add_builtin(Jukebox *jukebox)
{
    char *folder = path_of_resource("music");
    jukebox_add(jukebox, folder);
    free(folder);
}

void jukebox_remove(Jukebox *jukebox, int index)
{
    Playlist *playlist = &jukebox->playlist;
    stored_playlist_remove(jukebox->settings->store, &playlist->tracks[index]);
    playlist_remove(playlist, index);
    if (index != jukebox->current) {
        jukebox->current -= index < jukebox->current;
    } else if (jukebox->state == JUKEBOX_PLAYING && playlist->count > 0) {
        jukebox->current = -1;
        start_next_playable(jukebox, index - 1, 1);
    } else {
        jukebox->current = -1;
        stop(jukebox);
    }
}

void jukebox_clear(Jukebox *jukebox)
{
    stop(jukebox);
    job_cancel(&jukebox->reading);
    str_list_free(&jukebox->unread);
    playlist_free(&jukebox->playlist);
    stored_playlist_clear(jukebox->settings->store);
    jukebox->current = -1;
    jukebox->play_once_read = false;
}

static void take_request(Jukebox *jukebox, int step)
{
    /* When every track has failed, their disk was probably unplugged, and may be back. */
    Playlist *playlist = &jukebox->playlist;
    if (playlist_next_playable(playlist, 0, 1) < 0)
        for (int i = 0; i < playlist->count; i++)
            str_replace(&playlist->tracks[i].problem, NULL);
    jukebox->trouble.message[0] = '\0';
    jukebox->play_once_read = false;
    jukebox->step = step;
}

void jukebox_play(Jukebox *jukebox, int index)
{
    take_request(jukebox, 1);
    start(jukebox, index);
}

void jukebox_play_or_pause(Jukebox *jukebox)
{
    const Playlist *playlist = &jukebox->playlist;
    if (jukebox->state != JUKEBOX_STOPPED) {
        const bool pausing = jukebox->state == JUKEBOX_PLAYING;
        jukebox->state = pausing ? JUKEBOX_PAUSED : JUKEBOX_PLAYING;
        player_pause(jukebox->player, pausing);
    } else if (playlist->count > 0) {
        jukebox_play(jukebox, jukebox->current >= 0 ? jukebox->current : random_index(playlist));
    } else {
        if (jukebox->unread.count == 0)
            jukebox_add_builtin(jukebox);
        jukebox->play_once_read = true;
    }
}

void jukebox_skip(Jukebox *jukebox, int step)
{
    take_request(jukebox, step);
    if (jukebox->current >= 0)
        start_next_playable(jukebox, jukebox->current, step);
    else
        jukebox_play_or_pause(jukebox);
}

void jukebox_set_volume(Jukebox *jukebox, int volume)
{
    jukebox->volume = int_clamp(volume, 0, JUKEBOX_FULL_VOLUME);
    player_set_volume(jukebox->player, jukebox->volume);
    settings_set_int(jukebox->settings, volume_setting, jukebox->volume);
}

const char *jukebox_title(const Jukebox *jukebox)
{
    const char *tagged = player_title(jukebox->player);
    return tagged ? tagged : jukebox->playlist.tracks[jukebox->current].title;
}
