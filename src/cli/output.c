#include "cli/output.h"

#include "base/utf8.h"

#include <glib.h>

void output_error(const Error *error)
{
    fflush(stdout);
    fprintf(stderr, "puzzlegames: %s\n", error->message);
}

bool output_level_problem(const Collection *collection, int number)
{
    Error error;
    const bool bad = !collection_playable(collection, number, &error);
    if (bad)
        output_error(&error);
    return bad;
}

bool output_problems(const Collection *collection)
{
    bool damaged = collection->warning_count > 0;
    for (int number = 1; (size_t)number <= collection->count; number++)
        damaged |= output_level_problem(collection, number);
    for (size_t i = 0; i < collection->warning_count; i++) {
        Error warning;
        error_set(&warning, "%s", collection->warnings[i]);
        output_error(&warning);
    }
    return damaged;
}

bool output_close_store(Store *store)
{
    store_finish(store);
    bool sound = true;
    for (Error warning; store_take_warning(store, &warning); sound = false)
        output_error(&warning);
    store_free(store);
    return sound;
}

void output_json(json_t *object)
{
    json_dumpf(object, stdout, JSON_COMPACT | JSON_REAL_PRECISION(6));
    putchar('\n');
    fflush(stdout);
    json_decref(object);
}

void output_cell(const char *text, int columns)
{
    g_autofree char *clean = g_strdup(text);
    utf8_make_printable(clean);
    const char *end = clean;
    for (; *end; end = g_utf8_next_char(end)) {
        const int width = unichar_columns(g_utf8_get_char(end));
        if (width > columns)
            break;
        columns -= width;
    }
    printf("%.*s%*s", (int)(end - clean), clean, columns, "");
}
