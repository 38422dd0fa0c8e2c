/* Unsaved drafts in the store. Each has a numbered slot, which is locked while an editor has it, so
 * any number of editors keep their own. */
#ifndef PLAY_SOKOBAN_DRAFT_STORE_H
#define PLAY_SOKOBAN_DRAFT_STORE_H

#include "play/sokoban/draft.h"
#include "store/store.h"

/* Stores the draft if it has unsaved changes, and otherwise gives up its slot. */
void draft_keep(Store *store, Draft *draft);

typedef struct {
    const char *path; /* NULL for a draft of any file or none */
    int number;       /* one that was left at this level of the file is preferred */
    int after_slot;   /* the search goes round from there */
} DraftQuery;

/* A stored draft that no editor has, or NULL. `others` is set to how many more there are. */
Draft *draft_resume(Store *store, DraftQuery query, int *others);

#endif
