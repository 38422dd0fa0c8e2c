/* Paths as other programs spell them: dropped on a terminal, or as a URL. */
#ifndef BASE_PATH_TEXT_H
#define BASE_PATH_TEXT_H

#include <glib.h>
#include <stdbool.h>

/* The absolute paths that a terminal types for dropped files: bare, quoted or escaped as for a
 * shell, or as file URLs, with blanks or line ends between. NULL if the text is anything else. A
 * name that really holds such a quote or blank wins if that file exists. Free with g_strfreev. */
GStrv path_text_dropped(const char *text);

/* Whether it starts with a scheme, such as "https://". */
bool path_text_is_url(const char *text);
/* The path in a "file:" URL of this machine, to be freed; NULL for any other text. */
char *path_text_of_file_url(const char *text);
/* Turns "%20" and the like into their bytes, in place, and returns `text`. Unlike GLib's decoder,
 * it keeps a stray '%', which not every program escapes. */
char *path_text_decode_percents(char *text);

#endif
