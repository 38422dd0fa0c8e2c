#include "music/m3u.h"

#include "base/encoding.h"
#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* What follows `start`, in any case, or NULL if the line does not start so. */
static char *after(char *line, const char *start)
{
    return strncasecmp(line, start, strlen(start)) == 0 ? line + strlen(start) : NULL;
}

char *m3u_decode_percents(char *url)
{
    char *out = url;
    for (const char *in = url; *in; out++) {
        if (in[0] == '%' && isxdigit((unsigned char)in[1]) && isxdigit((unsigned char)in[2])) {
            *out = (char)strtol((const char[]){in[1], in[2], '\0'}, NULL, 16);
            in += 3;
        } else {
            *out = *in++;
        }
    }
    *out = '\0';
    return url;
}

static const char *name_in(char *line)
{
    static const char *const local_starts[] = {"file:///", "file://localhost/", NULL};
    for (const char *const *start = local_starts; *start; start++) {
        char *rest = after(line, *start);
        if (rest)
            return m3u_decode_percents(rest - 1);
    }
    return line;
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

bool m3u_read(const void *bytes, size_t count, GPtrArray *names, GPtrArray *titles, Error *error)
{
    g_auto(Text) text = {0};
    const bool is_text = encoding_to_utf8(bytes, count, &text, error);
    const char *title = "";
    for (char *rest = is_text ? text.bytes : NULL; rest;) {
        char *line = g_strstrip(strsep(&rest, "\n"));
        char *details = after(line, "#EXTINF:");
        if (details) {
            title = title_in(details);
        } else if (*line && *line != '#') {
            g_ptr_array_add(names, g_strdup(name_in(line)));
            g_ptr_array_add(titles, g_strdup(title));
            title = "";
        }
    }
    return is_text;
}
