/* What the commands print: errors, JSON lines, table cells and a progress bar. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/command.h"
#include "puzzlegames/error.h"

#include <jansson.h>
#include <stddef.h>

#define JSON_OPTION                                  \
    {                                                \
        "json", NULL, "print one JSON object a line" \
    }

/* Prints "puzzlegames: MESSAGE" on standard error. */
void output_error(const Error *error);
/* The same, returning STATUS_UNUSABLE. */
Status output_refusal(const Error *error);
/* Prints the object on one line, flushes and releases it. */
void output_json(json_t *object);
/* Prints other people's text in exactly `columns` columns, without its control characters. */
void output_cell(const char *text, int columns);

/* Shown on standard error, only on a terminal and only once the work has run for a while. */
typedef struct {
    size_t total;
    double started;
    bool shown;
} Progress;

Progress progress_start(size_t total);
/* `done` may have a fraction, for the item in hand. */
void progress_show(Progress *progress, double done);
/* Call before printing anything else, and at the end. */
void progress_hide(Progress *progress);

#endif
