/* Whole files and folders. Every error names the path. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "puzzlegames/error.h"
#include "puzzlegames/text.h"

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>

/* error_set and error_locate in one. */
bool file_error(Error *error, const char *path, size_t line, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Adds the file's bytes to `content`, refusing more than `limit`. Pipes are read to their end. */
bool file_read(const char *path, size_t limit, Text *content, Error *error);
/* The same from an open descriptor, which `name` stands for in errors. */
bool file_read_descriptor(int descriptor, const char *name, size_t limit, Text *content,
                          Error *error);
/* Writes a temporary file, syncs it and renames it, so that a failure leaves the old file whole.
 * An old file's permissions are kept, and a symbolic link is followed. */
bool file_replace(const char *path, const void *bytes, size_t count, Error *error);
/* The same, after removing the temporary files that killed writes left in that folder. */
bool file_write(const char *path, const void *bytes, size_t count, Error *error);
/* Removes those from a folder of the program's own, and from the folders in it. */
void file_sweep_own_folder(const char *folder);

/* Makes the folders that lead to `path`. */
bool file_make_parents(const char *path, Error *error);
/* Removes a folder and what it can of all that is in it. Symbolic links are not followed. */
void file_remove_folder(const char *folder);
/* The path of each entry that is not hidden, in natural order; NULL on an error. */
GPtrArray *file_list(const char *folder, Error *error);

#endif
