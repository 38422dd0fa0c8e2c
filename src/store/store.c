#include "store/store.h"

#include "base/file.h"
#include "base/translate.h"

#include <glib.h>
#include <string.h>
#include <unistd.h>

/* A failing disk gets at most a hundredth of the time, within these bounds. */
enum { RETRY_SHARE = 100, SOONEST_RETRY_SECONDS = 1, LATEST_RETRY_SECONDS = 30 };
/* A sync takes milliseconds, and a disk serves those that come together in one go. So a flood of
 * files, as from an import, is written by a crew of threads. */
enum { FLOOD_FILES = 32, MOST_CREW_FILES = 512, FILES_A_THREAD = 8 };

typedef struct {
    const StoreFormat *format;
    char *path;
    Document document;
    StoreMerge *merge; /* NULL if the document replaces the file */
    StoreCommit *commit;
    char *series;
    bool is_under_way;
    /* On the first of the writes under way: what they make of their file. A load takes this, since
     * it cannot know whether the file has them yet, and must not apply a change twice. */
    const Document *outcome;
} Write;

struct Store {
    GThread *writer; /* NULL unless it is running */
    GMutex mutex;    /* guards everything below */
    GCond has_news;
    bool has_new_writes;
    bool is_finishing;
    GHashTable *waiting; /* for each path, a GQueue of the Writes that are not yet on disk */
    GQueue paths;        /* its keys, oldest first, but for those that the writer has in hand */
    Error failure;       /* the last one, while any write is left over */
    GPtrArray *warnings;
    guint warnings_taken;
    struct event *wake;
};

/* Files of one folder, which are written under one hold of its lock. */
typedef struct {
    Store *store;
    GQueue paths; /* guarded by the store's mutex */
} Crew;

static void free_write(void *data)
{
    Write *write = data;
    document_free(&write->document);
    g_free(write->path);
    g_free(write->series);
    g_free(write);
}

static void free_writes(void *writes)
{
    g_queue_free_full(writes, free_write);
}

Store *store_new(void)
{
    Store *store = g_new0(Store, 1);
    g_mutex_init(&store->mutex);
    g_cond_init(&store->has_news);
    store->waiting = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_writes);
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

static void apply(const Write *write, Document *document)
{
    if (write->merge) {
        write->merge(document, &write->document);
    } else {
        document_free(document);
        *document = document_copy(&write->document);
    }
}

/* Leaves `stored` as the batch's outcome. */
static bool merge_into_file(Store *store, const GPtrArray *batch, Document *stored, Error *failure)
{
    Write *first = batch->pdata[0];
    const StoredState state = stored_file_read(first->path, first->format, stored, failure);
    if (state == STORED_UNTOUCHABLE)
        return false;
    if (state == STORED_SET_ASIDE)
        warn(store, failure);
    g_auto(Document) before = document_copy(stored);
    for (guint i = 0; i < batch->len; i++)
        apply(batch->pdata[i], stored);
    g_mutex_lock(&store->mutex);
    first->outcome = stored;
    g_mutex_unlock(&store->mutex);
    return (state == STORED_READ && document_equal(stored, &before)) ||
           stored_file_write(first->path, first->format, stored, failure);
}

static bool carry_out(Store *store, const GPtrArray *batch, Document *stored, Error *failure)
{
    const Write *first = batch->pdata[0];
    const bool written = first->commit ? first->commit(first->path, &first->document, failure)
                                       : merge_into_file(store, batch, stored, failure);
    if (first->commit && written && failure->message[0])
        warn(store, failure);
    return written;
}

/* Writes one commit, or a run of merges at once. The mutex is held, but for the disk's part. */
static bool write_batch(Store *store, GQueue *writes)
{
    g_autoptr(GPtrArray) batch = g_ptr_array_new();
    for (const GList *link = writes->head; link; link = link->next) {
        Write *write = link->data;
        if (write->commit && batch->len > 0)
            break;
        write->is_under_way = true;
        g_ptr_array_add(batch, write);
        if (write->commit)
            break;
    }
    g_auto(Document) stored = {0};
    Error failure = {{0}};
    g_mutex_unlock(&store->mutex);
    const bool written = carry_out(store, batch, &stored, &failure);
    g_mutex_lock(&store->mutex);
    ((Write *)batch->pdata[0])->outcome = NULL;
    for (guint i = 0; i < batch->len; i++) {
        ((Write *)batch->pdata[i])->is_under_way = false;
        if (written)
            free_write(g_queue_pop_head(writes));
    }
    if (!written) {
        store->failure = failure;
        warn_locked(store, &failure);
    }
    return written;
}

/* Gives files of the crew one try each, until none is left. */
static void *work_in_crew(void *data)
{
    Crew *crew = data;
    Store *store = crew->store;
    g_mutex_lock(&store->mutex);
    for (char *path; (path = g_queue_pop_head(&crew->paths));) {
        GQueue *writes = g_hash_table_lookup(store->waiting, path);
        for (guint tries = writes->length; tries > 0 && writes->length > 0; tries--)
            if (!write_batch(store, writes))
                break;
        if (writes->length > 0)
            g_queue_push_tail(&store->paths, path);
        else
            g_hash_table_remove(store->waiting, path);
    }
    g_mutex_unlock(&store->mutex);
    return NULL;
}

/* False if the folder cannot be had. The mutex is not held. */
static bool run_crew(Crew *crew, Error *failure)
{
    const int lock = stored_file_lock(g_queue_peek_head(&crew->paths), failure);
    if (lock < 0)
        return false;
    GQueue threads = G_QUEUE_INIT;
    for (guint more = crew->paths.length / FILES_A_THREAD; more > 0; more--) {
        GThread *thread = g_thread_try_new("store", work_in_crew, crew, NULL);
        if (thread)
            g_queue_push_tail(&threads, thread);
    }
    work_in_crew(crew);
    while (threads.length > 0)
        g_thread_join(g_queue_pop_head(&threads));
    close(lock);
    return true;
}

/* A commit may touch other files, so it never has company. */
static bool can_join_crew(const Store *store, const char *path, const char *first)
{
    const size_t folder = (size_t)(path_name(first) - first);
    const Write *write = g_queue_peek_head(g_hash_table_lookup(store->waiting, path));
    return !write->commit && (size_t)(path_name(path) - path) == folder &&
           strncmp(path, first, folder) == 0;
}

/* Takes the oldest of the files that are due, and in a flood others of its folder. */
static Crew gather_crew(Store *store, GQueue *due)
{
    Crew crew = {store, G_QUEUE_INIT};
    char *first = g_queue_pop_head(due);
    g_queue_push_tail(&crew.paths, first);
    if (due->length < FLOOD_FILES || !can_join_crew(store, first, first))
        return crew;
    for (GList *link = due->head, *next; link && crew.paths.length < MOST_CREW_FILES; link = next) {
        next = link->next;
        if (can_join_crew(store, link->data, first)) {
            g_queue_unlink(due, link);
            g_queue_push_tail_link(&crew.paths, link);
        }
    }
    return crew;
}

/* Gives each file that is waiting one try. */
static void write_each_file(Store *store)
{
    GQueue due = store->paths;
    g_queue_init(&store->paths);
    while (due.length > 0) {
        Crew crew = gather_crew(store, &due);
        Error failure;
        g_mutex_unlock(&store->mutex);
        const bool ran = run_crew(&crew, &failure);
        g_mutex_lock(&store->mutex);
        if (ran)
            continue;
        store->failure = failure;
        warn_locked(store, &failure);
        while (crew.paths.length > 0)
            g_queue_push_tail(&store->paths, g_queue_pop_head(&crew.paths));
    }
}

static void sweep_folders(void)
{
    for (PathArea area = PATH_STATE; area <= PATH_CACHE; area++) {
        g_autofree char *folder = path_of_user(area, "");
        file_sweep_own_folder(folder);
    }
}

static void *keep_writing(void *data)
{
    Store *store = data;
    sweep_folders();
    g_mutex_lock(&store->mutex);
    for (bool is_last = false; !is_last;) {
        is_last = store->is_finishing;
        store->has_new_writes = false;
        const gint64 began = g_get_monotonic_time();
        write_each_file(store);
        const gint64 now = g_get_monotonic_time();
        const gint64 pause =
            CLAMP((now - began) * RETRY_SHARE, SOONEST_RETRY_SECONDS * G_TIME_SPAN_SECOND,
                  LATEST_RETRY_SECONDS * G_TIME_SPAN_SECOND);
        if (store->has_new_writes || store->is_finishing)
            continue;
        if (store->paths.length > 0)
            g_cond_wait_until(&store->has_news, &store->mutex, now + pause);
        else
            g_cond_wait(&store->has_news, &store->mutex);
    }
    g_mutex_unlock(&store->mutex);
    return NULL;
}

void store_start(Store *store)
{
    store->is_finishing = false;
    store->writer = g_thread_try_new("store", keep_writing, store, NULL);
    if (store->writer)
        return;
    Error failure;
    error_set(&failure, _("Cannot save: no thread could be started"));
    warn(store, &failure);
}

void store_finish(Store *store)
{
    if (!store->writer)
        return;
    g_mutex_lock(&store->mutex);
    store->is_finishing = true;
    g_cond_signal(&store->has_news);
    g_mutex_unlock(&store->mutex);
    g_thread_join(g_steal_pointer(&store->writer));
    if (store->paths.length > 0)
        g_ptr_array_add(store->warnings, g_strdup(store->failure.message));
}

void store_free(Store *store)
{
    store_finish(store);
    g_queue_clear(&store->paths);
    g_hash_table_unref(store->waiting);
    g_ptr_array_unref(store->warnings);
    g_cond_clear(&store->has_news);
    g_mutex_clear(&store->mutex);
    g_free(store);
}

bool store_load(Store *store, const StoreFormat *format, const char *name, Document *document)
{
    g_autofree char *path = path_of_user(format->area, name);
    g_mutex_lock(&store->mutex);
    const GQueue *writes = g_hash_table_lookup(store->waiting, path);
    const GList *link = writes ? writes->head : NULL;
    StoredState state = STORED_READ;
    Error warning;
    if (link && ((const Write *)link->data)->outcome) {
        *document = document_copy(((const Write *)link->data)->outcome);
        while (link && ((const Write *)link->data)->is_under_way)
            link = link->next;
    } else {
        state = stored_file_read(path, format, document, &warning);
    }
    if (state == STORED_SET_ASIDE || state == STORED_UNTOUCHABLE)
        warn_locked(store, &warning);
    for (; link; link = link->next)
        apply(link->data, document);
    const bool found = state == STORED_READ || writes;
    g_mutex_unlock(&store->mutex);
    return found;
}

void store_reject(Store *store, const StoreFormat *format, const char *name, const Error *why)
{
    g_autofree char *path = path_of_user(format->area, name);
    Error warning = *why;
    error_locate(&warning, path, 0);
    stored_file_set_aside(path, &warning);
    warn(store, &warning);
}

static void drop_outdated(GQueue *writes, const Write *newer)
{
    if (newer->merge && !newer->series)
        return;
    for (GList *link = writes->head, *next; link; link = next) {
        next = link->next;
        Write *write = link->data;
        if (!write->is_under_way &&
            (!newer->merge || g_strcmp0(write->series, newer->series) == 0)) {
            free_write(write);
            g_queue_delete_link(writes, link);
        }
    }
}

void store_submit(Store *store, const StoreFormat *format, const char *name, Document *change,
                  StoreMethod method)
{
    Write *write = g_new0(Write, 1);
    *write = (Write){.format = format,
                     .path = path_of_user(format->area, name),
                     .document = *change,
                     .merge = method.merge,
                     .commit = method.commit,
                     .series = g_strdup(method.series)};
    *change = (Document){0};

    g_mutex_lock(&store->mutex);
    GQueue *writes = g_hash_table_lookup(store->waiting, write->path);
    if (!writes) {
        writes = g_queue_new();
        g_queue_push_tail(&store->paths, g_strdup(write->path));
        g_hash_table_insert(store->waiting, g_queue_peek_tail(&store->paths), writes);
    }
    drop_outdated(writes, write);
    g_queue_push_tail(writes, write);
    store->has_new_writes = true;
    g_cond_signal(&store->has_news);
    g_mutex_unlock(&store->mutex);
}

void store_update(Store *store, const StoreFormat *format, const char *name, Document *change,
                  StoreMerge *merge)
{
    store_submit(store, format, name, change, (StoreMethod){.merge = merge});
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
