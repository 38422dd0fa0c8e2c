/* --output: a batch's levels with their solutions, rewritten whole as more are found. */
#ifndef CLI_SOLUTIONS_FILE_H
#define CLI_SOLUTIONS_FILE_H

#include "puzzlegames/sokoban_collection.h"
#include "puzzlegames/sokoban_solver.h"

#include <sys/stat.h>

typedef struct {
    const char *path;              /* NULL if there is none: then the rest does nothing */
    Collection view;               /* borrows from the collection that was read */
    struct stat written;           /* as the last write left it; zero before the first */
    const CollectionEntry *latest; /* the last that was given a solution */
    bool changed;
    double next_write;
} SolutionsFile;

/* It holds `count` levels from index `first`, or all if the collection was read from that file. It
 * is written at once, so that a bad path is refused before any search. */
bool solutions_file_open(SolutionsFile *file, const char *path, const Collection *collection,
                         size_t first, size_t count, Error *error);
/* Adds the solution after the entry's other move lists, unless it is one of them. It takes the
 * place of one that was added just before. */
void solutions_file_add(SolutionsFile *file, CollectionEntry *entry, const SolverAnswer *answer);
/* Unless it is the `last`, a write waits until it would take a small share of the time. It is
 * refused if something else has changed the file since the one before. */
bool solutions_file_write(SolutionsFile *file, bool last, Error *error);

#endif
