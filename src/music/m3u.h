/* M3U lists: a file name a line, each perhaps after a title, as "#EXTINF:SECONDS,TITLE". */
#ifndef MUSIC_M3U_H
#define MUSIC_M3U_H

#include <glib.h>

/* Adds copies of each entry's path or URL, and its title or "". The text is cut up meanwhile. */
void m3u_read(char *text, GPtrArray *names, GPtrArray *titles);

#endif
