#include "base/path_text.h"

#include <string.h>

enum { LONGEST_DROP = 1 << 20 };

char *path_text_decode_percents(char *text)
{
    char *out = text;
    for (const char *in = text; *in; out++) {
        if (in[0] == '%' && g_ascii_isxdigit(in[1]) && g_ascii_isxdigit(in[2])) {
            *out = (char)(16 * g_ascii_xdigit_value(in[1]) + g_ascii_xdigit_value(in[2]));
            in += 3;
        } else {
            *out = *in++;
        }
    }
    *out = '\0';
    return text;
}

bool path_text_is_url(const char *text)
{
    const char *scheme = g_uri_peek_scheme(text);
    return scheme && g_str_has_prefix(text + strlen(scheme), "://");
}

char *path_text_of_file_url(const char *text)
{
    if (g_ascii_strncasecmp(text, "file:/", strlen("file:/")) != 0)
        return NULL;
    const char *path = text + strlen("file:");
    if (path[1] == '/') {
        g_autofree char *host = g_strndup(path + 2, strcspn(path + 2, "/"));
        path += 2 + strlen(host);
        if (*host && g_ascii_strcasecmp(host, "localhost") != 0 &&
            g_ascii_strcasecmp(host, g_get_host_name()) != 0)
            return NULL;
    }
    return *path ? path_text_decode_percents(g_strdup(path)) : NULL;
}

static char *path_of_word(const char *word)
{
    if (g_str_has_prefix(word, "~/"))
        return g_build_filename(g_get_home_dir(), word + 1, NULL);
    return word[0] == '/' ? g_strdup(word) : path_text_of_file_url(word);
}

/* Adds nothing unless every word is a path. */
static bool add_shell_words(const char *line, GPtrArray *paths)
{
    const guint before = paths->len;
    g_auto(GStrv) words = NULL;
    if (!g_shell_parse_argv(line, NULL, &words, NULL))
        return false;
    for (char **word = words; *word; word++) {
        char *path = path_of_word(*word);
        if (!path) {
            g_ptr_array_set_size(paths, (gint)before);
            return false;
        }
        g_ptr_array_add(paths, path);
    }
    return true;
}

static bool add_line(const char *line, GPtrArray *paths)
{
    g_autofree char *bare = path_of_word(line);
    if (!(bare && g_file_test(bare, G_FILE_TEST_EXISTS)) && add_shell_words(line, paths))
        return true;
    if (!bare)
        return false;
    g_ptr_array_add(paths, g_steal_pointer(&bare));
    return true;
}

GStrv path_text_dropped(const char *text)
{
    /* A level that is pasted may start with a comment. */
    if (strnlen(text, LONGEST_DROP) == LONGEST_DROP || g_str_has_prefix(text, "// "))
        return NULL;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *lines = g_strdup(text);
    for (char *rest = lines; rest;) {
        const char *line = g_strstrip(strsep(&rest, "\r\n"));
        if (*line && !add_line(line, paths))
            return NULL;
    }
    if (paths->len == 0)
        return NULL;
    g_ptr_array_add(paths, NULL);
    return (GStrv)g_ptr_array_free(g_steal_pointer(&paths), false);
}
