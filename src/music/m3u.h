/* M3U lists: a file name a line, each perhaps after a title, as "#EXTINF:SECONDS,TITLE". */
#ifndef MUSIC_M3U_H
#define MUSIC_M3U_H

#include "puzzlegames/error.h"

#include <glib.h>

/* Adds copies of each entry's file name, and its title or "". A "file:" URL gives the path that it
 * spells, and any other URL is just a file name. Fails if the bytes are not text. */
bool m3u_read(const void *bytes, size_t count, GPtrArray *names, GPtrArray *titles, Error *error);
/* Turns "%20" and the like into their bytes, in place, and returns `url`. */
char *m3u_decode_percents(char *url);

#endif
