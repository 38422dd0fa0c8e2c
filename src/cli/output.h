/* What the commands print: errors, JSON lines and table cells. */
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

#endif
