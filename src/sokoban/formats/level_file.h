/* A level file that is changed in its own format and encoding. The text of a level travels with it,
 * and all that has not changed stays as it was written. */
#ifndef SOKOBAN_FORMATS_LEVEL_FILE_H
#define SOKOBAN_FORMATS_LEVEL_FILE_H

#include "sokoban/formats/source.h"

enum { LEVEL_IS_NEW = -1 };

typedef struct {
    Text bytes;
    Source source;
    CollectionReader reader;
    const Collection *collection; /* what it holds; its levels are not checked */
    bool keeps_old_titles; /* a title line that gives way to "Title:" may stay, as a comment */
} LevelFile;

/* Close it even if this fails. */
bool level_file_open(LevelFile *file, const char *path, Error *error);
/* Makes the file hold `wanted`, whose entry N began as the file's entry `origins[N]`, or is
 * LEVEL_IS_NEW. Returns the new file as it reads back; on NULL the old one is untouched. */
Collection *level_file_rewrite(const LevelFile *file, const Collection *wanted, const int *origins,
                               Error *error);
void level_file_close(LevelFile *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LevelFile, level_file_close)

#endif
