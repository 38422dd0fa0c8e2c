/* The music: a remembered playlist that plays round, silent until asked. No call waits for mpv or
 * for a folder to be read. */
#ifndef MUSIC_JUKEBOX_H
#define MUSIC_JUKEBOX_H

#include "base/str.h"
#include "music/player.h"
#include "music/playlist.h"
#include "runtime/jobs.h"
#include "store/settings.h"

enum { JUKEBOX_FULL_VOLUME = 100 };

typedef enum { JUKEBOX_STOPPED, JUKEBOX_PLAYING, JUKEBOX_PAUSED } JukeboxState;

/* Others may read these fields, and ask the player for the time. */
typedef struct {
    Playlist playlist;
    int current; /* the track that plays, or would; -1 before there is one */
    JukeboxState state;
    int volume;
    Error trouble; /* why it last failed to play or to add; empty once it is asked again */
    MusicPlayer *player;

    Jobs *jobs;
    Settings *settings;
    bool is_new;    /* nothing has ever been added */
    StrList unread; /* paths that are being added, the first by `reading` */
    Job *reading;
    bool play_once_read;
    int step; /* which way to go past a track that does not play */
} Jukebox;

Jukebox *jukebox_new(Loop *loop, Jobs *jobs, Settings *settings);
void jukebox_free(Jukebox *jukebox);

/* A file, a folder or an M3U list. If nothing is playing, play will start with one of its tracks.
 */
void jukebox_add(Jukebox *jukebox, const char *path);
void jukebox_add_builtin(Jukebox *jukebox);
void jukebox_remove(Jukebox *jukebox, int index);
void jukebox_clear(Jukebox *jukebox);

void jukebox_play(Jukebox *jukebox, int index);
/* The first track is picked at random. An empty list is given the built-in music. */
void jukebox_play_or_pause(Jukebox *jukebox);
/* To the next track for a `step` of 1, and the one before for -1. */
void jukebox_skip(Jukebox *jukebox, int step);
void jukebox_set_volume(Jukebox *jukebox, int volume);

/* Of the track that is playing or paused: the title in its tags, or else the one in the list. */
const char *jukebox_title(const Jukebox *jukebox);

#endif
