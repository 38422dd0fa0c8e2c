/* mpv as a child process that cannot outlive this one. */
#ifndef MUSIC_MPV_PROCESS_H
#define MUSIC_MPV_PROCESS_H

#include "puzzlegames/error.h"

#include <sys/types.h>

/* More options for mpv, divided by spaces, such as "--audio-device=pulse/headset". */
#define MPV_OPTIONS_VARIABLE "PUZZLEGAMES_MPV_OPTIONS"
/* The event that comes over the socket, as if from mpv, when there is no mpv to run. */
#define MPV_MISSING_EVENT "missing"

typedef struct {
    pid_t pid;
    int socket; /* for mpv's JSON IPC; it never blocks */
} MpvProcess;

/* Does not wait for mpv to be ready. Call it on the main thread: mpv dies with that thread. */
bool mpv_process_start(MpvProcess *process, Error *error);
void mpv_process_stop(const MpvProcess *process);

#endif
