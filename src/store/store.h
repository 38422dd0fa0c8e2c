/* The player's documents. A thread does the writing, so no key waits for the disk, and a load
 * sees the writes that are still waiting. Trouble becomes a warning while play goes on, and a
 * write that failed is tried again until it succeeds or the program ends. Any thread may load
 * and save. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "store/document.h"
#include "store/stored_file.h"

#include <event2/event.h>

typedef struct Store Store;

/* Folds a change into what is stored. It may run on any thread, and more than once. */
typedef void StoreMerge(Document *stored, const Document *change);

/* Nothing is written before store_start. */
Store *store_new(void);
void store_start(Store *store);
/* Waits for the writes. If a file is left unsaved, its warning can be taken once more. */
void store_finish(Store *store);
void store_free(Store *store);

/* `name` is a path inside the format's area, such as "saves/slide". Fills an empty document;
 * false if there is none to be had. */
bool store_load(Store *store, const StoreFormat *format, const char *name, Document *document);
/* For a document that loaded but makes no sense: sets it aside and warns. */
void store_reject(Store *store, const StoreFormat *format, const char *name, const Error *why);

/* Both take the document, leaving it empty. An update merges into the file as it is at the time,
 * under a lock, so that two copies of the program keep each other's changes. */
void store_save(Store *store, const StoreFormat *format, const char *name, Document *document);
void store_update(Store *store, const StoreFormat *format, const char *name, Document *change,
                  StoreMerge *merge);

/* Carries out a change that may touch more than its own file, on the store's thread and under the
 * folder's lock. `warning` says why it failed; if it succeeds, any text there is shown as well. */
typedef bool StoreCommit(const char *path, const Document *change, Error *warning);

typedef struct {
    StoreMerge *merge;
    /* Optional. `merge` then only serves loads, and must do no harm if it is applied twice. */
    StoreCommit *commit;
    /* Optional. The change outdates any of the same file and series that is still waiting. */
    const char *series;
} StoreMethod;

/* store_update in full. */
void store_submit(Store *store, const StoreFormat *format, const char *name, Document *change,
                  StoreMethod method);

/* Activates `wake` whenever there is a warning to take. It must outlive the writes. */
void store_on_warning(Store *store, struct event *wake);
/* Each different warning is given once. */
bool store_take_warning(Store *store, Error *warning);

#endif
