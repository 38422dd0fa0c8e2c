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

#endif
