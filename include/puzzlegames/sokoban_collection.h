/* Sokoban levels with their titles, notes and stored moves, as level files hold them.
 *
 * All text is UTF-8 without control characters, apart from the newlines in comments. A string is
 * empty rather than NULL unless it says otherwise, and belongs to its collection. */
#ifndef PUZZLEGAMES_SOKOBAN_COLLECTION_H
#define PUZZLEGAMES_SOKOBAN_COLLECTION_H

#include "puzzlegames/api.h"
#include "puzzlegames/error.h"
#include "puzzlegames/sokoban_level.h"

#include <stdbool.h>
#include <stddef.h>

PUZZLEGAMES_BEGIN_API

enum {
    COLLECTION_MAX_MIB = 64, /* after gunzip and run-length expansion */
    COLLECTION_MAX_LEVELS = 250000,
    COLLECTION_MAX_MOVE_LISTS = 1000000
};

/* A solution or saved game as the file claims it. Nothing has replayed it. */
typedef struct {
    char *title;
    char *moves; /* its lines joined, and perhaps run-length encoded */
    char *comments;
    size_t line; /* 0 if it comes from the ".sol" file beside the level's */
} StoredMoves;

typedef struct {
    Level level; /* 0 by 0 if the board could not be read at all */
    char *title;
    char *author; /* empty if only the collection names one */
    char *comments;
    char *problem;       /* why it cannot be played; NULL if it can */
    const char *file;    /* where it was read, for error_locate */
    size_t line;         /* where its board starts */
    size_t problem_line; /* where the problem is, as nearly as can be said */
    bool has_strays;     /* `level` has floor for characters that stand for no square */
    StoredMoves *move_lists;
    size_t move_list_count;
} CollectionEntry;

typedef struct {
    char *name; /* the path that was read, or the name given to pasted text */
    char *title;
    char *author;
    char *comments;
    CollectionEntry *entries; /* level N is entries[N - 1], bad ones included */
    size_t count;
    char **warnings; /* "FILE:LINE: cause" for each damaged part that is not a level */
    size_t warning_count;
    char **files; /* what the entries' `file` points to */
    size_t file_count;
} Collection;

/* Reads a file in any format and encoding, gzipped or not, or every level file in a folder.
 * Returns NULL with the reason if there is not one level, or if a limit is passed. */
Collection *collection_read(const char *path, Error *error);
/* Joins the levels of these files, passing over any file that has none. */
Collection *collection_read_files(const char *const *paths, size_t count, const char *name,
                                  Error *error);
/* Reads one file from memory; `name` stands for the path in errors. */
Collection *collection_parse(const void *bytes, size_t count, const char *name, Error *error);
/* Without any level. */
Collection *collection_new(const char *name);
void collection_free(Collection *collection);

/* Adds a copy of the level and checks it. The result is valid until the next is added. */
CollectionEntry *collection_add(Collection *collection, const Level *level, const char *title);
void collection_add_moves(CollectionEntry *entry, const char *title, const char *moves);

/* Level `number`, from 1, or NULL if there is none such. */
const CollectionEntry *collection_entry(const Collection *collection, int number, Error *error);
/* The same, but also NULL if the level cannot be played. */
const CollectionEntry *collection_playable(const Collection *collection, int number, Error *error);

/* The title, or else the file's name. */
const char *collection_label(const Collection *collection);
/* The level's author, or else the collection's. */
const char *collection_author(const Collection *collection, const CollectionEntry *entry);

/* XSB is FORMAT_SOK under another name, and FORMAT_RUN_LENGTH is that with one line a board. */
typedef enum { FORMAT_SOK, FORMAT_RUN_LENGTH, FORMAT_SLC, FORMAT_CHF } LevelFormat;

/* The kinds of square in the order that .chf numbers them, from floor to wall. */
enum { LEVEL_ELEMENT_COUNT = 7 };
extern const uint8_t level_elements[LEVEL_ELEMENT_COUNT];

/* How many of each thing a format could not hold. */
typedef struct {
    size_t levels;
    size_t titles;
    size_t authors;
    size_t comments;
    size_t move_lists;
} Dropped;

/* The format that a file's extension asks for. It may be followed by ".gz". */
bool collection_format_of(const char *path, LevelFormat *format, Error *error);
/* Always true of a playable level. */
bool collection_format_holds(LevelFormat format, const Level *level, Error *error);
/* Both fail if no level can be written. `dropped` may be NULL. */
bool collection_write_text(const Collection *collection, LevelFormat format, Text *out,
                           Dropped *dropped, Error *error);
bool collection_write(const Collection *collection, const char *path, Dropped *dropped,
                      Error *error);
/* Adds words such as "2 titles, 1 solution", or nothing. */
void collection_describe_dropped(const Dropped *dropped, Text *out);

typedef struct {
    size_t index;             /* among the levels of its file, from 0 */
    uint64_t old_fingerprint; /* of the level that is expected there */
    const Level *level;
    const char *title;
    const char *author;
} LevelChange;

/* Changes one level in a file's own format and encoding; all other bytes stay as they are. */
bool collection_replace(const char *path, const LevelChange *change, Dropped *dropped,
                        Error *error);
/* Adds the level after the last, in the same way, and sets `index`. No fingerprint is needed. */
bool collection_append(const char *path, LevelChange *change, Error *error);

PUZZLEGAMES_END_API

#endif
