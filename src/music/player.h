/* The music: a remembered playlist that plays round, silent until asked. No call waits for mpv or
 * for a folder to be read. */
#ifndef MUSIC_PLAYER_H
#define MUSIC_PLAYER_H

#include "music/mpv.h"
#include "music/playlist.h"
#include "runtime/jobs.h"
#include "store/settings.h"

#include <glib.h>

enum { PLAYER_FULL_VOLUME = 100 };

typedef enum { PLAYER_STOPPED, PLAYER_PLAYING, PLAYER_PAUSED } PlayerState;

/* Others may read these fields, and ask `mpv` for the time. */
typedef struct {
    Playlist playlist;
    int current; /* the track that plays, or would; -1 before there is one */
    PlayerState state;
    int volume;
    Error trouble; /* why it last failed to play or to add; empty once it is asked again */
    Mpv *mpv;
    int cues; /* how often adding a path has made its first track the current one */

    Jobs *jobs;
    Settings *settings;
    bool is_new;   /* nothing has ever been added */
    GQueue unread; /* paths that are being added, the first by `reading` */
    Job *reading;
    bool play_once_read;
    bool is_cued; /* an earlier one of the paths being added has chosen where play will start */
    int step;     /* which way to go past a track that does not play */
} Player;

Player *player_new(Jobs *jobs, Settings *settings);
void player_free(Player *player);

/* A file, a folder or a list. If nothing is playing, play will start with its first track. */
void player_add(Player *player, const char *path);
/* Here play will start with a track picked at random. */
void player_add_builtin(Player *player);
void player_remove(Player *player, int index);
void player_clear(Player *player);

void player_play(Player *player, int index);
/* Unless one is cued, the first track is picked at random. An empty list is given the built-in
 * music. */
void player_play_or_pause(Player *player);
/* To the next track for a `step` of 1, and the one before for -1. */
void player_skip(Player *player, int step);
void player_set_volume(Player *player, int volume);

/* Of the track that is playing or paused: the title in its tags, or else the one in the list. */
const char *player_title(const Player *player);

#endif
