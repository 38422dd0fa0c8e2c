/* A collection that is being written, with one undo history for its levels and their order. */
#ifndef SOKOBAN_EDITOR_MANUSCRIPT_H
#define SOKOBAN_EDITOR_MANUSCRIPT_H

#include "sokoban/editor/page.h"

/* Levels count from 1, and page 0 is the collection's own. */
enum { HEADER_PAGE = 0, NO_PAGE = -1 };

/* Takes out the page at `from`, and puts `page`, or else that one, in at `to`. Taking a step turns
 * it into its own opposite. */
typedef struct {
    int from;
    int to;
    Page *page;
    bool joined; /* it is undone together with the step before */
} Step;

typedef struct {
    GPtrArray *pages;
    GArray *steps;
    guint played; /* the steps after these can be redone */
    int current;  /* the level in hand, which follows each change */
    int next_id;
} Manuscript;

/* Without any page. */
Manuscript manuscript_new(void);
/* The collection's header, and `count` levels from index `first`. */
Manuscript manuscript_of(const Collection *collection, size_t first, size_t count);
void manuscript_free(Manuscript *manuscript);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Manuscript, manuscript_free)

int manuscript_count(const Manuscript *manuscript);
/* Both are valid until that page changes. */
Page *manuscript_page(const Manuscript *manuscript, int number);
const CollectionEntry *manuscript_entry(const Manuscript *manuscript, int number);
/* The number of the level with that id, or NO_PAGE. */
int manuscript_find(const Manuscript *manuscript, int id);
/* A level as it was before the steps that are played. */
const CollectionEntry *manuscript_original(const Manuscript *manuscript, int number);

/* Each copies the entry, and returns false, adding no step, if it cannot change anything. */
bool manuscript_put(Manuscript *manuscript, int number, const CollectionEntry *entry);
bool manuscript_insert(Manuscript *manuscript, int number, const CollectionEntry *entry);
/* The last level stays. */
bool manuscript_remove(Manuscript *manuscript, int number);
bool manuscript_move(Manuscript *manuscript, int from, int to);
/* Like manuscript_put, but as part of that level's last change, so it is no step of its own. */
void manuscript_amend(Manuscript *manuscript, int number, const CollectionEntry *entry);
/* Makes one undo take back the last step and the one before. */
void manuscript_join(Manuscript *manuscript);

bool manuscript_undo(Manuscript *manuscript);
bool manuscript_redo(Manuscript *manuscript);

#endif
