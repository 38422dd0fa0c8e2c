/* What the readers of all formats share: the collection so far, and the limits on its growth. */
#ifndef SOKOBAN_FORMATS_READING_H
#define SOKOBAN_FORMATS_READING_H

#include "puzzlegames/sokoban_collection.h"
#include "sokoban/formats/span.h"

#include <glib.h>

/* Where the parts of an entry stand in the file's text. A part that is absent starts at NULL. */
typedef struct {
    Span board;
    Span title;
    Span author;
} Place;

typedef struct {
    Collection *collection;
    Error *error;
    bool over_limit;
    size_t bytes; /* these three count over all the files of a folder */
    size_t squares;
    size_t move_lists;

    const char *file; /* the rest is about the file in hand */
    size_t first;     /* the index of its first entry */
    GArray *places;   /* of Place: one for each of its entries */
    char *title;      /* what it says about itself */
    char *author;
    char *comments;
} Reading;

Reading reading_start(const char *name, Error *error);
void reading_start_file(Reading *reading, const char *path);
/* Checks the levels and hands the collection over; NULL unless `succeeded`. */
Collection *reading_finish(Reading *reading, bool succeeded);

/* Each of these counts against a limit, and fails once that is passed. */
bool reading_add_bytes(Reading *reading, size_t count);
bool reading_add_entry(Reading *reading, size_t line, Span board);
bool reading_add_squares(Reading *reading, size_t count);
bool reading_add_moves(Reading *reading, CollectionEntry *entry, size_t line);
/* Gives the last entry its board, from plain XSB rows with newlines between them. If they make
 * none, that is the entry's problem. `line` is that of the first row, or 0 unless each has a line.
 */
bool reading_set_rows(Reading *reading, Span rows, size_t line);

CollectionEntry *reading_last_entry(const Reading *reading);
/* `index` counts from the first entry of the file in hand. */
Place *reading_place(const Reading *reading, size_t index);
Place *reading_last_place(const Reading *reading);
/* The first problem of an entry is the one that stays. */
void reading_set_problem(CollectionEntry *entry, size_t line, const char *problem);
void reading_set_too_large(CollectionEntry *entry);
void reading_warn(Reading *reading, const Error *warning);

#endif
