/* Finds the tracks that a path stands for. It reads the disk, so it belongs on a worker. */
#ifndef MUSIC_TRACK_FINDER_H
#define MUSIC_TRACK_FINDER_H

#include "music/playlist.h"
#include "puzzlegames/budget.h"
#include "puzzlegames/error.h"

/* Whether the path is a file or folder that can be read. */
bool track_finder_can_read(const char *path, Error *error);
/* Adds a file, the entries of an M3U or PLS list, or the music in a folder and all those inside it.
 * It fails if there is nothing to add or something was left out, but adds what it can. The budget,
 * which may be NULL, only serves to cancel. */
bool track_finder_add(const char *path, const Budget *budget, Playlist *found, Error *error);

#endif
