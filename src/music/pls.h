/* PLS lists: "[playlist]", then "FileN=NAME" and perhaps "TitleN=TITLE" for each number N. */
#ifndef MUSIC_PLS_H
#define MUSIC_PLS_H

#include <glib.h>
#include <stdbool.h>

bool pls_is_list(const char *text);
/* As m3u_read, in the order of the numbers. */
void pls_read(char *text, GPtrArray *names, GPtrArray *titles);

#endif
