/* GKeyFile would refuse what players write: keys in any case, ';' comments and stray lines. */
#include "music/pls.h"

#include "base/str.h"

#include <limits.h>
#include <string.h>

typedef struct {
    int number;
    const char *name;
} Entry;

bool pls_is_list(const char *text)
{
    return g_regex_match_simple("^[ \\t]*(\\[playlist\\]|file1[ \\t]*=)", text,
                                G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

static bool is_numbered(const char *key, const char *word, int *number)
{
    return g_ascii_strncasecmp(key, word, strlen(word)) == 0 &&
           str_to_int(key + strlen(word), 0, INT_MAX, number);
}

static int compare_entries(const void *a, const void *b)
{
    return ((const Entry *)a)->number - ((const Entry *)b)->number;
}

void pls_read(char *text, GPtrArray *names, GPtrArray *titles)
{
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(Entry));
    g_autoptr(GHashTable) title_of = g_hash_table_new(NULL, NULL);
    for (char *rest = text; rest;) {
        char *value = strsep(&rest, "\n");
        const char *key = g_strstrip(strsep(&value, "="));
        int number = 0;
        if (!value || !*g_strstrip(value))
            continue;
        if (is_numbered(key, "File", &number))
            g_array_append_vals(entries, &(Entry){number, value}, 1);
        else if (is_numbered(key, "Title", &number))
            g_hash_table_insert(title_of, GINT_TO_POINTER(number), value);
    }
    g_array_sort(entries, compare_entries);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        const char *title = g_hash_table_lookup(title_of, GINT_TO_POINTER(entry->number));
        g_ptr_array_add(names, g_strdup(entry->name));
        g_ptr_array_add(titles, g_strdup(title ? title : ""));
    }
}
