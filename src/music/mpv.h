/* Plays one music file at a time, through an mpv child that cannot outlive this process. No call
 * waits for it. Use it on the main thread, since mpv dies with its thread, and ignore SIGPIPE. */
#ifndef MUSIC_MPV_H
#define MUSIC_MPV_H

#include <event2/event.h>
#include <stdbool.h>

/* More options for mpv, divided by spaces, such as "--audio-device=pulse/headset". */
#define MPV_OPTIONS_VARIABLE "PUZZLEGAMES_MPV_OPTIONS"

typedef struct Mpv Mpv;

typedef enum {
    MPV_FINISHED,
    MPV_BAD_TRACK,
    MPV_UNAVAILABLE /* no mpv or no sound device: no other track would play either */
} MpvEnd;

/* Called from the loop when the track stops by itself. It may play another. */
typedef void MpvEnded(void *owner, MpvEnd end, const char *reason);

/* In seconds; 0 until known. */
typedef struct {
    double played;
    double length;
} MpvTime;

/* mpv is started when there is first something to play. */
Mpv *mpv_new(struct event_base *events, MpvEnded *ended, void *owner);
void mpv_free(Mpv *mpv);

/* `path` is absolute. */
void mpv_play(Mpv *mpv, const char *path);
/* Also ends the process. */
void mpv_stop(Mpv *mpv);
void mpv_pause(Mpv *mpv, bool paused);
/* From 0 to 100. */
void mpv_set_volume(Mpv *mpv, int volume);

/* The time stands still unless it is asked for, so that playing does not wake the loop. */
void mpv_ask_time(Mpv *mpv);
MpvTime mpv_time(const Mpv *mpv);
/* The title in the playing file's tags, fit to show; NULL if it has none or is not open yet. */
const char *mpv_title(const Mpv *mpv);

#endif
