/* A level being edited, and the file that it belongs in. It is a Session of editor_rules, so
 * session_save keeps it with its undo history. */
#ifndef PLAY_SOKOBAN_DRAFT_H
#define PLAY_SOKOBAN_DRAFT_H

#include "play/session.h"
#include "puzzlegames/budget.h"
#include "puzzlegames/sokoban_collection.h"

/* `path` is where it will be saved, or NULL. */
Session *draft_new(int width, int height, const char *path);
/* A bad level can be edited too, unless its board could not be read at all. */
bool draft_can_copy(const Collection *collection, int number, Error *error);
/* A copy of the entry, which must have a board. `in_place` saves it back into its file. */
Session *draft_of_entry(const Collection *collection, const CollectionEntry *entry, bool in_place);
/* The stored draft, or NULL unless it has unsaved changes. */
Session *draft_load(Store *store);

bool draft_is_changed(const Session *draft);
/* Counts the draft as saved, so that draft_load no longer offers it. */
void draft_abandon(Session *draft);
/* Whether both began as the same level of the same file. */
bool draft_has_same_origin(const Session *a, const Session *b);
/* NULL if it has no file yet. */
const char *draft_path(const Session *draft);
/* Its number in that file, or 0 if it is not in there yet. */
int draft_number(const Session *draft);
/* A new collection of its level alone. */
Collection *draft_collection(const Session *draft, const char *name);

typedef enum {
    SAVE_IN_PLACE, /* over the level that draft_number gives */
    SAVE_AS_LAST,  /* after the levels of an existing file */
    SAVE_ALONE     /* as all that the file holds */
} SaveWay;

/* A copy of a draft on its way to a file, so that editing can go on meanwhile. */
typedef struct {
    Collection *copy; /* of one level, and named by the path */
    SaveWay way;
    LevelChange change;
    uint64_t position_hash;
    bool succeeded;
    Dropped dropped;
    bool outdates_moves; /* the file keeps move lists that were made for the old board */
    Error error;
} DraftSave;

DraftSave *draft_save_new(const Session *draft, const char *path, SaveWay way);
/* A DraftSave is a job's task: writing touches nothing but it and its file. */
void draft_save_write(void *task, Budget *budget);
void draft_save_free(void *task);
/* After a save has succeeded, the draft belongs in that file. */
void draft_note_saved(Session *draft, const DraftSave *save);

#endif
