/* Run-length encoding, as in boards and move lists: a decimal count repeats the next character or
 * bracketed group, as in "12#" and "3(lU)". A space is a character like any other. */
#ifndef SOKOBAN_FORMATS_RUN_LENGTH_H
#define SOKOBAN_FORMATS_RUN_LENGTH_H

#include "puzzlegames/error.h"
#include "puzzlegames/text.h"

#include <stdbool.h>
#include <stddef.h>

enum { RUN_LENGTH_MAX_DEPTH = 64 };

/* Checks the syntax and finds the expanded size, or SIZE_MAX if it is more, without expanding. */
bool run_length_measure(const char *encoded, size_t length, size_t *size, Error *error);
/* Adds the expansion to `plain`, or nothing if it is malformed or longer than `limit`. */
bool run_length_expand(const char *encoded, size_t length, size_t limit, Text *plain, Error *error);
/* Adds `plain`, which holds no digit or bracket, with a count for each run of three or more. */
void run_length_encode(const char *plain, size_t length, Text *encoded);

#endif
