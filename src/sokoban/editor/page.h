/* One version of a level that is being written, or of the collection's own title and notes. A page
 * never changes, so the history and a save under way can share it. */
#ifndef SOKOBAN_EDITOR_PAGE_H
#define SOKOBAN_EDITOR_PAGE_H

#include "sokoban/formats/entries.h"

typedef enum { PART_BOARD, PART_TITLE, PART_AUTHOR, PART_COMMENTS, PART_MOVES, PART_COUNT } Part;

/* Enough to tell which parts of a level have changed. */
typedef struct {
    uint64_t of[PART_COUNT];
} Digest;

typedef struct {
    int id; /* the same in every version of one level */
    CollectionEntry entry;
    Digest digest;
} Page;

Digest digest_of(const CollectionEntry *entry);
bool digest_equal(const Digest *a, const Digest *b);
/* The collection's title, author and comments, borrowed, as an entry without a board. */
CollectionEntry header_of(const Collection *collection);

/* Like level_check, but stray characters in its file count too. */
bool entry_is_playable(const CollectionEntry *entry, Error *problem);

/* Of a copy of the entry. */
Page *page_new(int id, const CollectionEntry *entry);
Page *page_ref(Page *page);
/* Takes NULL too. */
void page_unref(void *page);

#endif
