/* A draft on its way to a file. It is a job's task, so editing can go on meanwhile. */
#ifndef PLAY_SOKOBAN_DRAFT_SAVE_H
#define PLAY_SOKOBAN_DRAFT_SAVE_H

#include "play/sokoban/draft.h"
#include "puzzlegames/budget.h"

typedef enum {
    SAVE_IN_PLACE,     /* into its own file, with whatever others have changed there */
    SAVE_KEEPING_BOTH, /* the same, and a level that both changed is kept twice */
    SAVE_AS_LAST,      /* after the levels of the file, if there is one */
    SAVE_ALONE         /* as all that the file holds */
} SaveWay;

typedef struct {
    char *path;
    SaveWay way;
    bool is_extract;     /* of the level in hand only; the draft stays with its own file */
    GPtrArray *snapshot; /* the manuscript's pages */
    GPtrArray *pages;    /* what is written */
    GArray *base;
    Merge merge;
    bool succeeded;
    Error error;
} DraftSave;

DraftSave *draft_save_new(const Draft *draft, const char *path, SaveWay way, bool is_extract);
/* Touches nothing but the task and its file. */
void draft_save_write(void *task, Budget *budget);
void draft_save_free(void *task);
/* After a save has succeeded, the draft belongs in that file. If the file holds more than the
 * draft knew, it `may_restart` from that file, unless it has changed since the save began. */
void draft_note_saved(Draft *draft, const DraftSave *save, bool may_restart);

#endif
