/* What the commands print: errors, JSON lines and table cells. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "base/translate.h"
#include "puzzlegames/sokoban_collection.h"
#include "store/store.h"

#include <jansson.h>

#define JSON_OPTION                                      \
    {                                                    \
        "json", NULL, N_("print one JSON object a line") \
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
/* Prints our own text, right-aligned in `columns` columns, or left-aligned if they are negative,
 * as "%*s" would for ASCII. */
void output_aligned(const char *text, int columns);
/* Prints whole lines, wrapped for 80 columns. */
void output_paragraph(const char *format, ...) PRINTF_LIKE(1, 2);
/* A line of help: a term in `columns` columns, and its meaning wrapped beside it. */
void output_entry(const char *term, int columns, const char *meaning);

#endif
