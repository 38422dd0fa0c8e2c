/* One stored document on disk, under the rules that protect what the player has kept. */
#ifndef STORE_STORED_FILE_H
#define STORE_STORED_FILE_H

#include "base/paths.h"
#include "store/document.h"

typedef struct {
    PathArea area;
    const char *name; /* the first line says "puzzlegames-NAME VERSION" */
    int version;
} StoreFormat;

typedef enum {
    STORED_READ,
    STORED_ABSENT,
    STORED_SET_ASIDE,  /* it was damaged */
    STORED_UNTOUCHABLE /* newer or unreadable, so it must not be written over */
} StoredState;

/* The last two states come with a `warning`. */
StoredState stored_file_read(const char *path, const StoreFormat *format, Document *document,
                             Error *warning);
bool stored_file_write(const char *path, const StoreFormat *format, const Document *document,
                       Error *warning);
/* Renames a damaged file, and adds its new name to the `warning` that says what is wrong. */
bool stored_file_set_aside(const char *path, Error *warning);
/* Keeps other copies of the program out of the file's folder until the descriptor is closed.
 * Returns -1 if the folder cannot be made. */
int stored_file_lock(const char *path, Error *warning);

#endif
