#include "music/m3u.h"

#include <stdbool.h>
#include <string.h>
#include <strings.h>

/* What follows `start`, in any case, or NULL if the line does not start so. */
static char *after(char *line, const char *start)
{
    return strncasecmp(line, start, strlen(start)) == 0 ? line + strlen(start) : NULL;
}

/* Quoted attributes, which may hold commas, can come before the title. */
static const char *title_in(char *details)
{
    for (bool quoted = false; *details; details++) {
        quoted ^= *details == '"';
        if (*details == ',' && !quoted)
            return g_strstrip(details + 1);
    }
    return "";
}

void m3u_read(char *text, GPtrArray *names, GPtrArray *titles)
{
    const char *title = "";
    for (char *rest = text; rest;) {
        char *line = g_strstrip(strsep(&rest, "\n"));
        char *details = after(line, "#EXTINF:");
        if (details) {
            title = title_in(details);
        } else if (*line && *line != '#') {
            g_ptr_array_add(names, g_strdup(line));
            g_ptr_array_add(titles, g_strdup(title));
            title = "";
        }
    }
}
