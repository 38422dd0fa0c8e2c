/* The growing lists of a collection, for the readers to fill, and `g_autoptr(Collection)`. */
#ifndef SOKOBAN_FORMATS_ENTRIES_H
#define SOKOBAN_FORMATS_ENTRIES_H

#include "puzzlegames/sokoban_collection.h"

#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Collection, collection_free)

/* A new last entry, without a board. */
CollectionEntry *entries_add(Collection *collection);
/* Gives the entry its problem, if its level has one. */
void entries_check(CollectionEntry *entry);
/* Does nothing with an empty comment. */
void entries_put_comment_first(CollectionEntry *entry, const char *comment);
/* Returns the collection's own copy. */
const char *entries_add_file(Collection *collection, const char *path);
void entries_add_warning(Collection *collection, const char *warning);

/* Adds to `dropped` what the format has no place for. */
void entries_count_dropped(const Collection *collection, LevelFormat format, Dropped *dropped);

/* For an entry outside any collection. A copy has no `problem`, and "" for a NULL text. */
CollectionEntry entry_copy(const CollectionEntry *entry);
void entry_clear(CollectionEntry *entry);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CollectionEntry, entry_clear)
void entry_remove_moves(CollectionEntry *entry, size_t index);
/* Whether a board that was read as `a` says `b`. Floor above, below and to the right does not
 * count, since no file keeps it; stray characters do, once `b` is rid of them. */
bool entry_has_same_board(const CollectionEntry *a, const CollectionEntry *b);

#endif
