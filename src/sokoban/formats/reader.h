/* What the readers of all formats share: the collection so far, and the limits on its growth. */
#ifndef SOKOBAN_FORMATS_READER_H
#define SOKOBAN_FORMATS_READER_H

#include "sokoban/formats/entries.h"
#include "sokoban/formats/span.h"

#include <glib.h>

/* Where the parts of an entry stand in the file's text. A part that is absent starts at NULL. */
typedef struct {
    Span board;
    Span title;
    Span author;
    const char *heading; /* where the lines above the board start, if any belong to it */
} EntrySpans;

typedef struct {
    Collection *collection;
    Error *error;
    bool over_limit;
    int most_mib; /* of text, of boards and of what is unzipped */
    int zip_depth;
    size_t bytes; /* these five count over all the files of a folder */
    size_t squares;
    size_t move_lists;
    size_t unpacked;
    size_t members;

    const char *file; /* the rest is about the file in hand */
    size_t first;     /* the index of its first entry */
    GArray *places;   /* of EntrySpans: one for each of its entries */
    char *title;      /* what it says about itself */
    char *author;
    char *comments;
    EntrySpans header; /* where it says so */
} CollectionReader;

CollectionReader reader_start(const char *name, Error *error);
void reader_start_file(CollectionReader *reader, const char *path);
/* Checks the levels and hands the collection over; NULL unless `succeeded`. */
Collection *reader_finish(CollectionReader *reader, bool succeeded);

/* Each of these counts against a limit, and fails once that is passed. */
bool reader_add_bytes(CollectionReader *reader, size_t count);
bool reader_add_unpacked(CollectionReader *reader, size_t count);
bool reader_add_members(CollectionReader *reader, uint64_t count);
bool reader_add_entry(CollectionReader *reader, size_t line, Span board);
bool reader_add_squares(CollectionReader *reader, size_t count);
bool reader_add_moves(CollectionReader *reader, CollectionEntry *entry, size_t line);
/* Gives the last entry its board, from plain XSB rows with newlines between them. If they make
 * none, that is the entry's problem. `line` is that of the first row, or 0 unless each has a line.
 */
bool reader_set_rows(CollectionReader *reader, Span rows, size_t line);

CollectionEntry *reader_last_entry(const CollectionReader *reader);
/* `index` counts from the first entry of the file in hand. */
EntrySpans *reader_place(const CollectionReader *reader, size_t index);
EntrySpans *reader_last_place(const CollectionReader *reader);
/* The first problem of an entry is the one that stays. */
void reader_set_problem(CollectionEntry *entry, size_t line, const char *format, ...)
    PRINTF_LIKE(3, 4);
void reader_set_too_large(CollectionEntry *entry);
/* For damage in the file in hand that is in no level. */
void reader_warn(CollectionReader *reader, size_t line, const char *cause);

#endif
