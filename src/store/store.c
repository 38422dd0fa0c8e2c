#include "store/store.h"

#include <glib.h>
#include <unistd.h>

typedef struct {
    const StoreFormat *format;
    char *path;
    Document document;
    StoreMerge *merge; /* NULL if the document replaces the file */
    Error failure;
} Write;

struct Store {
    GThreadPool *writer; /* of one thread; NULL unless it is running */
    GMutex mutex;        /* guards everything below */
    GQueue queue;        /* of Write; the first stays here until it is on disk */
    GQueue unsaved;      /* the last write to each file, where that failed */
    GPtrArray *warnings;
    guint warnings_taken;
    struct event *wake;
};

Store *store_new(void)
{
    Store *store = g_new0(Store, 1);
    g_mutex_init(&store->mutex);
    store->warnings = g_ptr_array_new_with_free_func(g_free);
    return store;
}

static void warn_locked(Store *store, const Error *warning)
{
    if (g_ptr_array_find_with_equal_func(store->warnings, warning->message, g_str_equal, NULL))
        return;
    g_ptr_array_add(store->warnings, g_strdup(warning->message));
    if (store->wake)
        event_active(store->wake, 0, 0);
}

static void warn(Store *store, const Error *warning)
{
    g_mutex_lock(&store->mutex);
    warn_locked(store, warning);
    g_mutex_unlock(&store->mutex);
}

static void free_write(void *data)
{
    Write *write = data;
    document_free(&write->document);
    g_free(write->path);
    g_free(write);
}

static void drop_writes_to(GQueue *writes, GList *from, const char *path)
{
    for (GList *link = from, *next; link; link = next) {
        next = link->next;
        if (g_str_equal(((Write *)link->data)->path, path)) {
            free_write(link->data);
            g_queue_delete_link(writes, link);
        }
    }
}

/* A merge turns into its result before the file changes. A load that comes in between then finds
 * the result in the queue, and cannot apply the change twice. */
static void resolve_merge(Store *store, Write *write, Document *stored)
{
    write->merge(stored, &write->document);
    g_mutex_lock(&store->mutex);
    const Document change = write->document;
    write->document = *stored;
    write->merge = NULL;
    *stored = change;
    g_mutex_unlock(&store->mutex);
}

static bool carry_out(Store *store, Write *write, Error *failure)
{
    const int lock = stored_file_lock(write->path, failure);
    if (lock < 0)
        return false;
    g_auto(Document) stored = {0};
    const StoredState state = stored_file_read(write->path, write->format, &stored, failure);
    if (state == STORED_SET_ASIDE)
        warn(store, failure);
    if (state != STORED_UNTOUCHABLE && write->merge)
        resolve_merge(store, write, &stored);
    const bool written = state != STORED_UNTOUCHABLE &&
                         stored_file_write(write->path, write->format, &write->document, failure);
    close(lock);
    return written;
}

static void write_queue(void *data, void *unused)
{
    (void)unused;
    Store *store = data;
    g_mutex_lock(&store->mutex);
    for (Write *write; (write = g_queue_peek_head(&store->queue));) {
        g_mutex_unlock(&store->mutex);
        const bool written = carry_out(store, write, &write->failure);
        g_mutex_lock(&store->mutex);
        g_queue_pop_head(&store->queue);
        drop_writes_to(&store->unsaved, store->unsaved.head, write->path);
        if (written) {
            free_write(write);
        } else { /* kept, so that the game can still be resumed in this run */
            warn_locked(store, &write->failure);
            g_queue_push_head(&store->unsaved, write);
        }
    }
    g_mutex_unlock(&store->mutex);
}

void store_start(Store *store)
{
    /* Exclusive, because a shared pool's thread wakes up while idle. */
    GThreadPool *writer = g_thread_pool_new(write_queue, NULL, 1, TRUE, NULL);
    if (writer && g_thread_pool_get_num_threads(writer) > 0) {
        store->writer = writer;
        g_thread_pool_push(writer, store, NULL);
    } else {
        warn(store, &(Error){"Cannot save: no thread could be started"});
    }
}

void store_finish(Store *store)
{
    if (!store->writer)
        return;
    g_thread_pool_free(g_steal_pointer(&store->writer), FALSE, TRUE);
    const Write *failed = g_queue_peek_head(&store->unsaved);
    if (failed)
        g_ptr_array_add(store->warnings, g_strdup(failed->failure.message));
}

void store_free(Store *store)
{
    store_finish(store);
    g_queue_clear_full(&store->queue, free_write);
    g_queue_clear_full(&store->unsaved, free_write);
    g_ptr_array_unref(store->warnings);
    g_mutex_clear(&store->mutex);
    g_free(store);
}

static bool apply_writes(const GQueue *writes, const char *path, Document *document)
{
    bool any = false;
    for (const GList *link = writes->head; link; link = link->next) {
        const Write *write = link->data;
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
    g_autofree char *path = path_of_user(format->area, name);
    Error warning;
    g_mutex_lock(&store->mutex);
    const StoredState state = stored_file_read(path, format, document, &warning);
    if (state == STORED_SET_ASIDE || state == STORED_UNTOUCHABLE)
        warn_locked(store, &warning);
    const bool failed = apply_writes(&store->unsaved, path, document);
    const bool waiting = apply_writes(&store->queue, path, document);
    g_mutex_unlock(&store->mutex);
    return state == STORED_READ || failed || waiting;
}

void store_reject(Store *store, const StoreFormat *format, const char *name, const Error *why)
{
    g_autofree char *path = path_of_user(format->area, name);
    Error warning = *why;
    error_locate(&warning, path, 0);
    stored_file_set_aside(path, &warning);
    warn(store, &warning);
}

void store_update(Store *store, const StoreFormat *format, const char *name, Document *change,
                  StoreMerge *merge)
{
    Write *write = g_new0(Write, 1);
    *write = (Write){.format = format,
                     .path = path_of_user(format->area, name),
                     .document = *change,
                     .merge = merge};
    *change = (Document){0};

    g_mutex_lock(&store->mutex);
    /* On a slow disk, writes that this one outdates are dropped; the first may be under way. */
    if (store->queue.head && !merge)
        drop_writes_to(&store->queue, store->queue.head->next, write->path);
    g_queue_push_tail(&store->queue, write);
    g_mutex_unlock(&store->mutex);
    if (store->writer)
        g_thread_pool_push(store->writer, store, NULL);
}

void store_save(Store *store, const StoreFormat *format, const char *name, Document *document)
{
    store_update(store, format, name, document, NULL);
}

void store_on_warning(Store *store, struct event *wake)
{
    g_mutex_lock(&store->mutex);
    store->wake = wake;
    if (store->warnings_taken < store->warnings->len)
        event_active(wake, 0, 0);
    g_mutex_unlock(&store->mutex);
}

bool store_take_warning(Store *store, Error *warning)
{
    g_mutex_lock(&store->mutex);
    const bool waiting = store->warnings_taken < store->warnings->len;
    if (waiting)
        error_set(warning, "%s", (char *)store->warnings->pdata[store->warnings_taken++]);
    g_mutex_unlock(&store->mutex);
    return waiting;
}
