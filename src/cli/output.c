#include "cli/output.h"

#include "base/utf8.h"

#include <glib.h>
#include <stdlib.h>

void output_error(const Error *error)
{
    fflush(stdout);
    fprintf(stderr, "puzzlegames: %s\n", error->message);
}

Status output_refusal(const Error *error)
{
    output_error(error);
    return STATUS_UNUSABLE;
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
    char *clean = g_strdup(text);
    utf8_make_printable(clean);
    const char *end = clean;
    for (; *end; end = g_utf8_next_char(end)) {
        const int width = unichar_columns(g_utf8_get_char(end));
        if (width > columns)
            break;
        columns -= width;
    }
    printf("%.*s%*s", (int)(end - clean), clean, columns, "");
    g_free(clean);
}
