#include "play/sokoban/draft_store.h"

#include "base/file.h"
#include "play/sokoban/draft_document.h"
#include "puzzlegames/sokoban_editor.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

/* The lowest free slot is always taken, so a long run of empty ones is the end. */
enum { LONGEST_GAP = 16 };

static const StoreFormat format = {PATH_STATE, "draft", 1};

static char *name_of(int slot)
{
    return g_strdup_printf("drafts/%d", slot);
}

/* It exists from before a draft is first written until that is saved or dropped. */
static char *lock_path(int slot)
{
    g_autofree char *name = g_strdup_printf("drafts/%d.lock", slot);
    return path_of_user(PATH_STATE, name);
}

/* False if another editor has the slot. Where no lock can be made, `*lock` is -1. */
static bool claim(int slot, int flags, int *lock)
{
    g_autofree char *path = lock_path(slot);
    file_make_parents(path, NULL);
    *lock = open(path, O_RDONLY | O_CREAT | O_CLOEXEC | flags, 0600);
    if (*lock < 0)
        return errno != EEXIST;
    if (flock(*lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return true;
    close(*lock);
    return false;
}

static bool load(Store *store, int slot, Document *document)
{
    g_autofree char *name = name_of(slot);
    return store_load(store, &format, name, document) && document->count > 0;
}

static void take_free_slot(Store *store, Draft *draft)
{
    for (int slot = 1; draft->slot == 0; slot++) {
        g_auto(Document) document = {0};
        if (!load(store, slot, &document) && claim(slot, O_EXCL, &draft->lock))
            draft->slot = slot;
    }
}

void draft_keep(Store *store, Draft *draft)
{
    const bool changed = draft_is_changed(draft);
    if (!changed && draft->slot == 0)
        return;
    take_free_slot(store, draft);
    g_autofree char *name = name_of(draft->slot);
    Document document = {0};
    if (changed)
        draft_write(draft, &document);
    store_save(store, &format, name, &document);
    if (changed)
        return;
    g_autofree char *path = lock_path(draft->slot);
    unlink(path);
    if (draft->lock >= 0)
        close(draft->lock);
    draft->lock = -1;
    draft->slot = 0;
}

static void migrate(Store *store)
{
    g_autoptr(Session) session = session_load(store, &editor_rules, "editor");
    g_autoptr(Draft) draft = session ? draft_from_session(session) : NULL;
    if (!draft)
        return;
    draft_keep(store, draft);
    session_save(store, session);
}

static Draft *open_slot(Store *store, int slot, const Document *document)
{
    int lock = -1;
    if (!claim(slot, 0, &lock))
        return NULL;
    Error error;
    Draft *draft = draft_read(document, &error);
    if (draft) {
        draft->slot = slot;
        draft->lock = lock;
        return draft;
    }
    g_autofree char *name = name_of(slot);
    store_reject(store, &format, name, &error);
    if (lock >= 0)
        close(lock);
    return NULL;
}

static int rank(const Draft *draft, const DraftQuery *query)
{
    const int number = draft_number_in_file(draft, draft->manuscript.current);
    return 2 * (query->path && number == query->number) + (draft->slot > query->after_slot);
}

Draft *draft_resume(Store *store, DraftQuery query, int *others)
{
    migrate(store);
    Draft *best = NULL;
    *others = 0;
    for (int slot = 1, last = 0; slot <= last + LONGEST_GAP; slot++) {
        g_auto(Document) document = {0};
        g_autofree char *lock = lock_path(slot);
        const bool stored = load(store, slot, &document);
        last = stored || g_file_test(lock, G_FILE_TEST_EXISTS) ? slot : last;
        if (!stored ||
            (query.path && !g_str_equal(query.path, document_get(&document, DRAFT_PATH_KEY, ""))))
            continue;
        Draft *draft = open_slot(store, slot, &document);
        *others += draft && best;
        if (draft && (!best || rank(draft, &query) > rank(best, &query))) {
            draft_free(best);
            best = draft;
        } else {
            draft_free(draft);
        }
    }
    return best;
}
