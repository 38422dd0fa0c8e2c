/* Where a level comes from. An export says so, and an import remembers it with the board, so that
 * work can be exported again though its collection is not on this machine. */
#ifndef PLAY_SOKOBAN_ORIGIN_H
#define PLAY_SOKOBAN_ORIGIN_H

#include "puzzlegames/sokoban_collection.h"
#include "store/store.h"

/* An origin is a Document with these keys, of which any may be absent. */
#define ORIGIN_LEVEL "level" /* as level_write gives it */
#define ORIGIN_COLLECTION "collection"
#define ORIGIN_NUMBER "number"
#define ORIGIN_TITLE "title"
#define ORIGIN_AUTHOR "author"

/* For a level of an export, that is where it came from before. */
Document origin_of(const Collection *collection, const CollectionEntry *entry);
/* Gives a level of an export its title, author and notes. `view` is as snapshots_view has it. */
void origin_describe(const Document *origin, int view, CollectionEntry *entry);
int origin_view(const CollectionEntry *entry);

/* Takes the document. */
void origin_save(Store *store, uint64_t fingerprint, Document *origin);
bool origin_load(Store *store, uint64_t fingerprint, Document *origin);

#endif
