#include "store/store.h"

#include "base/str.h"
#include "runtime/thread.h"

#include <glib.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct Write {
    const StoreFormat *format;
    char *path;
    Document document;
    StoreMerge *merge; /* NULL if the document replaces the file */
    Error failure;
    struct Write *next;
} Write;

struct Store {
    pthread_mutex_t mutex; /* guards everything below */
    pthread_cond_t changed;
    pthread_t thread;
    bool running;
    bool finishing;
    Write *queue; /* the first stays here until it is on disk */
    StrList warnings;
    size_t warnings_taken;
    Write *unsaved; /* the last write to each file, where that failed */
    Doorbell bell;
};

Store *store_new(void)
{
    Store *store = g_new0(Store, 1);
    pthread_mutex_init(&store->mutex, NULL);
    pthread_cond_init(&store->changed, NULL);
    store->bell = doorbell_new();
    return store;
}

static void warn_locked(Store *store, const Error *warning)
{
    for (size_t i = 0; i < store->warnings.count; i++)
        if (g_str_equal(store->warnings.items[i], warning->message))
            return;
    str_list_add(&store->warnings, warning->message);
    doorbell_ring(&store->bell);
}

static void warn(Store *store, const Error *warning)
{
    pthread_mutex_lock(&store->mutex);
    warn_locked(store, warning);
    pthread_mutex_unlock(&store->mutex);
}

static void drop(Write **link)
{
    Write *write = *link;
    *link = write->next;
    document_free(&write->document);
    free(write->path);
    free(write);
}

static void drop_writes_to(Write **link, const char *path)
{
    while (*link) {
        if (g_str_equal((*link)->path, path))
            drop(link);
        else
            link = &(*link)->next;
    }
}

/* A merge turns into its result before the file changes. A load that comes in between then finds
 * the result in the queue, and cannot apply the change twice. */
static void resolve_merge(Store *store, Write *write, Document *stored)
{
    write->merge(stored, &write->document);
    pthread_mutex_lock(&store->mutex);
    const Document change = write->document;
    write->document = *stored;
    write->merge = NULL;
    *stored = change;
    pthread_mutex_unlock(&store->mutex);
}

static bool carry_out(Store *store, Write *write, Error *failure)
{
    const int lock = stored_file_lock(write->path, failure);
    if (lock < 0)
        return false;
    Document stored = {0};
    const StoredState state = stored_file_read(write->path, write->format, &stored, failure);
    if (state == STORED_SET_ASIDE)
        warn(store, failure);
    if (state != STORED_UNTOUCHABLE && write->merge)
        resolve_merge(store, write, &stored);
    const bool written = state != STORED_UNTOUCHABLE &&
                         stored_file_write(write->path, write->format, &write->document, failure);
    document_free(&stored);
    close(lock);
    return written;
}

static void *write_until_finished(void *data)
{
    Store *store = data;
    pthread_mutex_lock(&store->mutex);
    while (store->queue || !store->finishing) {
        Write *write = store->queue;
        if (!write) {
            pthread_cond_wait(&store->changed, &store->mutex);
            continue;
        }
        pthread_mutex_unlock(&store->mutex);
        const bool written = carry_out(store, write, &write->failure);
        pthread_mutex_lock(&store->mutex);
        drop_writes_to(&store->unsaved, write->path);
        if (written) {
            drop(&store->queue);
        } else { /* kept, so that the game can still be resumed in this run */
            warn_locked(store, &write->failure);
            store->queue = write->next;
            write->next = store->unsaved;
            store->unsaved = write;
        }
    }
    pthread_mutex_unlock(&store->mutex);
    return NULL;
}

void store_start(Store *store)
{
    store->running = thread_start(&store->thread, write_until_finished, store);
    if (!store->running)
        warn(store, &(Error){"Cannot save: no thread could be started"});
}

void store_finish(Store *store)
{
    if (!store->running)
        return;
    pthread_mutex_lock(&store->mutex);
    store->finishing = true;
    pthread_cond_signal(&store->changed);
    pthread_mutex_unlock(&store->mutex);
    pthread_join(store->thread, NULL);
    store->running = false;
    if (store->unsaved)
        str_list_add(&store->warnings, store->unsaved->failure.message);
}

void store_free(Store *store)
{
    store_finish(store);
    while (store->queue)
        drop(&store->queue);
    str_list_free(&store->warnings);
    while (store->unsaved)
        drop(&store->unsaved);
    doorbell_free(&store->bell);
    pthread_cond_destroy(&store->changed);
    pthread_mutex_destroy(&store->mutex);
    free(store);
}

static bool apply_writes(const Write *write, const char *path, Document *document)
{
    bool any = false;
    for (; write; write = write->next) {
        if (!g_str_equal(write->path, path))
            continue;
        any = true;
        if (write->merge) {
            write->merge(document, &write->document);
        } else {
            document_free(document);
            *document = document_copy(&write->document);
        }
    }
    return any;
}

bool store_load(Store *store, const StoreFormat *format, const char *name, Document *document)
{
    char *path = path_of_user(format->area, name);
    Error warning;
    pthread_mutex_lock(&store->mutex);
    const StoredState state = stored_file_read(path, format, document, &warning);
    if (state == STORED_SET_ASIDE || state == STORED_UNTOUCHABLE)
        warn_locked(store, &warning);
    const bool failed = apply_writes(store->unsaved, path, document);
    const bool waiting = apply_writes(store->queue, path, document);
    pthread_mutex_unlock(&store->mutex);
    free(path);
    return state == STORED_READ || failed || waiting;
}

void store_reject(Store *store, const StoreFormat *format, const char *name, const Error *why)
{
    char *path = path_of_user(format->area, name);
    Error warning = *why;
    error_locate(&warning, path, 0);
    stored_file_set_aside(path, &warning);
    warn(store, &warning);
    free(path);
}

static void enqueue(Store *store, const StoreFormat *format, const char *name, Document *document,
                    StoreMerge *merge)
{
    Write *write = g_new0(Write, 1);
    *write = (Write){.format = format,
                     .path = path_of_user(format->area, name),
                     .document = *document,
                     .merge = merge};
    *document = (Document){0};

    pthread_mutex_lock(&store->mutex);
    /* On a slow disk, writes that this one outdates are dropped; the first may be under way. */
    if (store->queue && !merge)
        drop_writes_to(&store->queue->next, write->path);
    Write **link = &store->queue;
    while (*link)
        link = &(*link)->next;
    *link = write;
    pthread_cond_signal(&store->changed);
    pthread_mutex_unlock(&store->mutex);
}

void store_save(Store *store, const StoreFormat *format, const char *name, Document *document)
{
    enqueue(store, format, name, document, NULL);
}

void store_update(Store *store, const StoreFormat *format, const char *name, Document *change,
                  StoreMerge *merge)
{
    enqueue(store, format, name, change, merge);
}

int store_descriptor(const Store *store)
{
    return store->bell.reader;
}

bool store_take_warning(Store *store, Error *warning)
{
    doorbell_clear(&store->bell);
    pthread_mutex_lock(&store->mutex);
    const bool waiting = store->warnings_taken < store->warnings.count;
    if (waiting)
        error_set(warning, "%s", store->warnings.items[store->warnings_taken++]);
    pthread_mutex_unlock(&store->mutex);
    return waiting;
}
