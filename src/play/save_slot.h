/* The file of a saved game, which any number of copies of the program may share. A save replaces
 * only what it continues. Any other play that is in its way moves to the slot's folder of kept
 * games, saves/kept/SLOT/, which holds the latest SAVE_MOST_KEPT. */
#ifndef PLAY_SAVE_SLOT_H
#define PLAY_SAVE_SLOT_H

#include "store/store.h"

enum { SAVE_MOST_KEPT = 100 };

extern const StoreFormat save_format;

/* Keys of a save. The two numbers are microseconds since 1970, and 0 if they are absent. */
#define SAVE_LINE "line"   /* when the session that wrote it began, which names that session */
#define SAVE_STAMP "stamp" /* when its moves were saved */
#define SAVE_OVER "over"

/* The standard key that switches lines, as warnings name it. They are worded on the store's thread,
 * so it is for whoever shows one to put in the player's own. */
#define SAVE_SWITCH_KEY "Ctrl+O"

typedef struct {
    gint64 line;
    gint64 stamp;
} Revision;

Revision save_revision(const Document *save);
bool save_is_under_way(const Document *save);
bool save_has_same_options(const Document *a, const Document *b);
/* The same options and the same start. */
bool save_is_same_game(const Document *a, const Document *b);

/* Each takes the document. `parent` is the revision that the session was loaded from, or NULL. */
void save_slot_put(Store *store, const char *slot, Document *save, const Revision *parent);
/* A save without its moves. It is ignored unless the slot still holds that revision. */
void save_slot_amend(Store *store, const char *slot, Document *heading);

/* The clock has a small file of its own, so that a tick does not rewrite the history. */
void save_slot_put_clock(Store *store, const char *slot, Revision revision, double seconds);
double save_slot_clock(Store *store, const char *slot, Revision revision);

/* The names in the store of the slot's kept games, newest first. */
GPtrArray *save_slot_list_kept(const char *slot);

#endif
