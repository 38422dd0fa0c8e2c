#include "cli/output.h"

#include "base/clock.h"
#include "base/numbers.h"
#include "base/utf8.h"

#include <glib.h>
#include <stdlib.h>
#include <unistd.h>

enum { BAR_COLUMNS = 30, PROGRESS_COLUMNS = 60 };
static const double progress_delay = 0.5;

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
        const int width = utf8_code_width(g_utf8_get_char(end));
        if (width > columns)
            break;
        columns -= width;
    }
    printf("%.*s%*s", (int)(end - clean), clean, columns, "");
    free(clean);
}

Progress progress_start(size_t total)
{
    return (Progress){.total = total, .started = clock_now()};
}

void progress_show(Progress *progress, double done)
{
    const double elapsed = clock_now() - progress->started;
    if (elapsed < progress_delay || progress->total == 0 || !isatty(STDERR_FILENO))
        return;
    const int filled =
        int_clamp((int)(done * BAR_COLUMNS / (double)progress->total), 0, BAR_COLUMNS);
    char bar[BAR_COLUMNS + 1] = {0};
    for (int i = 0; i < BAR_COLUMNS; i++)
        bar[i] = i < filled ? '#' : '.';
    fflush(stdout);
    fprintf(stderr, "\r[%s] %zu/%zu  %.0f s", bar, (size_t)done, progress->total, elapsed);
    progress->shown = true;
}

void progress_hide(Progress *progress)
{
    if (progress->shown)
        fprintf(stderr, "\r%*s\r", PROGRESS_COLUMNS, "");
    progress->shown = false;
}
