/* What the commands print: errors, JSON lines and table cells. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "puzzlegames/sokoban_collection.h"
#include "store/store.h"

#include <jansson.h>

#define JSON_OPTION                                  \
    {                                                \
        "json", NULL, "print one JSON object a line" \
    }

/* Prints "puzzlegames: MESSAGE" on standard error. */
void output_error(const Error *error);
/* The same, with file, line and cause, for each bad level and damaged part; tells if there was any.
 */
bool output_problems(const Collection *collection);
/* The same for one level, numbered from 1. */
bool output_level_problem(const Collection *collection, int number);
/* Waits for the writes, prints each warning, and frees the store. True if there was none. */
bool output_close_store(Store *store);
/* Prints the object on one line, flushes and releases it. */
void output_json(json_t *object);
/* Prints other people's text in exactly `columns` columns, without its control characters. */
void output_cell(const char *text, int columns);

#endif
