/* Plays one music file at a time, through mpv. No call waits for it. */
#ifndef MUSIC_PLAYER_H
#define MUSIC_PLAYER_H

#include "runtime/loop.h"

#include <stdbool.h>

typedef struct MusicPlayer MusicPlayer;

typedef enum {
    PLAYER_FINISHED,
    PLAYER_BAD_TRACK,
    PLAYER_UNAVAILABLE /* no mpv or no sound device: no other track would play either */
} PlayerEnd;

/* Called from the loop when the track stops by itself. It may play another. */
typedef void PlayerEnded(void *owner, PlayerEnd end, const char *reason);

/* In seconds; 0 until known. */
typedef struct {
    double played;
    double length;
} PlayerTime;

/* mpv is started when there is first something to play. */
MusicPlayer *player_new(Loop *loop, PlayerEnded *ended, void *owner);
void player_free(MusicPlayer *player);

/* `path` is absolute. */
void player_play(MusicPlayer *player, const char *path);
/* Also ends mpv. */
void player_stop(MusicPlayer *player);
void player_pause(MusicPlayer *player, bool paused);
/* From 0 to 100. */
void player_set_volume(MusicPlayer *player, int volume);

/* The time stands still unless it is asked for, so that playing does not wake the loop. */
void player_ask_time(MusicPlayer *player);
PlayerTime player_time(const MusicPlayer *player);
/* The title in the playing file's tags, fit to show; NULL if it has none or is not open yet. */
const char *player_title(const MusicPlayer *player);

#endif
