/* The Sokoban collections that the player can open without naming a file. */
#ifndef PLAY_SOKOBAN_LIBRARY_H
#define PLAY_SOKOBAN_LIBRARY_H

#include "puzzlegames/budget.h"
#include "puzzlegames/sokoban_collection.h"
#include "store/store.h"

/* The collection that a new player starts with. */
#define LIBRARY_FIRST "first-steps"

typedef enum {
    SHELF_BUILT_IN,
    SHELF_OWN,    /* in the player's level folder */
    SHELF_SHARED, /* in puzzlegames/levels under one of XDG_DATA_DIRS */
    SHELF_RECENT,
    SHELF_INSTALLED /* a set of Debian's cavepacker-data */
} Shelf;

typedef struct {
    Shelf shelf;
    char *name;   /* short, as in "microban-2" */
    char *source; /* what library_reopen takes */
} LibraryItem;

typedef struct {
    LibraryItem *items; /* in order of shelf */
    size_t count;
} Library;

/* Lists folders, but reads no level. Without a store, the player's own files are left out. */
Library library_list(Store *store);
void library_free(Library *library);
const char *library_shelf_name(Shelf shelf);

/* Reads a file or folder, or else the collection of that name, in any case and with any
 * punctuation. It touches nothing shared, so it may run on a worker. The result's `name` is a
 * source that opens it again from any folder. */
Collection *library_open(const char *source, Error *error);
/* For a source that was listed or stored, not typed: a name never means the working folder. */
Collection *library_reopen(const char *source, Error *error);

/* library_reopen as the task of a job. Its `done` may take the collection, leaving NULL. */
typedef struct {
    char *source;
    Collection *collection;
    Error error;
} LibraryRead;

LibraryRead *library_read_new(const char *source);
void library_read_run(void *task, Budget *budget);
void library_read_free(void *task);

/* Whether a source names a collection that comes with the program. It looks on the disk. */
bool library_is_built_in(const char *source);
/* Whether the collection was read from the player's files, rather than pasted or provided. */
bool library_is_players(const Collection *collection);
/* Puts such a collection first among the recent ones, and ignores any other. */
void library_remember(Store *store, const Collection *collection);

#endif
