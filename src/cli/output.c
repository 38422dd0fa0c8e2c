#include "cli/output.h"

#include "base/utf8.h"

#include <glib.h>

enum { PAGE_COLUMNS = 80, ENTRY_INDENT = 2 };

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

void output_aligned(const char *text, int columns)
{
    const int padding = MAX(ABS(columns) - utf8_width(text), 0);
    printf("%*s%s%*s", columns > 0 ? padding : 0, "", text, columns < 0 ? padding : 0, "");
}

/* The first line is taken to be indented already. */
static void print_wrapped(const char *text, int indent)
{
    for (int margin = 0; *text; margin = indent) {
        const size_t length = utf8_line_length(text, PAGE_COLUMNS - indent);
        printf("%*s%.*s\n", margin, "", (int)length, text);
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
}

void output_paragraph(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    print_wrapped(text, 0);
}

void output_entry(const char *term, int columns, const char *meaning)
{
    const int indent = ENTRY_INDENT + columns + 1;
    printf("%*s", ENTRY_INDENT, "");
    output_aligned(term, -columns);
    if (utf8_width(term) > columns)
        printf("\n%*s", indent - 1, "");
    putchar(' ');
    print_wrapped(meaning, indent);
}
