#include "play/sokoban/draft_save.h"

#include "base/file.h"
#include "base/paths.h"
#include "base/translate.h"
#include "store/stored_file.h"

#include <string.h>
#include <unistd.h>

static void add_page(DraftSave *save, const Draft *draft, int number, bool leaves_collection)
{
    Page *page = manuscript_page(&draft->manuscript, number);
    const CollectionEntry entry = number > 0 ? draft_credited(draft, number) : (CollectionEntry){0};
    g_ptr_array_add(save->pages, leaves_collection ? page_new(page->id, &entry) : page_ref(page));
}

DraftSave *draft_save_new(const Draft *draft, const char *path, SaveWay way, bool is_extract)
{
    const Manuscript *manuscript = &draft->manuscript;
    const bool leaves =
        is_extract || (way == SAVE_AS_LAST && g_file_test(path, G_FILE_TEST_EXISTS));
    DraftSave *save = g_new0(DraftSave, 1);
    *save = (DraftSave){.path = path_absolute(path),
                        .way = way,
                        .is_extract = is_extract,
                        .snapshot = g_ptr_array_new_with_free_func(page_unref),
                        .pages = g_ptr_array_new_with_free_func(page_unref),
                        .base = way < SAVE_AS_LAST ? g_array_ref(draft->base)
                                                   : g_array_new(false, false, sizeof(BasePage))};
    for (int number = 0; number <= manuscript_count(manuscript); number++) {
        g_ptr_array_add(save->snapshot, page_ref(manuscript_page(manuscript, number)));
        if (!is_extract || number == HEADER_PAGE || number == manuscript->current)
            add_page(save, draft, number, leaves);
    }
    save->merge = (Merge){.pages = save->pages,
                          .base = save->base,
                          .keeps_both = way == SAVE_KEEPING_BOTH,
                          .number = is_extract ? 1 : manuscript->current};
    return save;
}

/* A level that the format cannot hold fails the save: leaving it out would lose it. */
static bool write_alone(DraftSave *save)
{
    const CollectionEntry *header = &((const Page *)save->pages->pdata[HEADER_PAGE])->entry;
    const Collection whole = {.title = header->title,
                              .author = header->author,
                              .comments = header->comments,
                              .entries = g_new0(CollectionEntry, save->pages->len),
                              .count = save->pages->len - 1};
    LevelFormat format = FORMAT_SOK;
    bool done = collection_format_of(save->path, &format, &save->error);
    for (size_t i = 0; done && i < whole.count; i++) {
        Error cause;
        whole.entries[i] = ((const Page *)save->pages->pdata[i + 1])->entry;
        done = collection_format_holds(format, &whole.entries[i].level, &cause) ||
               file_error(&save->error, save->path, 0, _("level %zu: %s"), i + 1, cause.message);
    }
    done = done && collection_write(&whole, save->path, &save->merge.dropped, &save->error);
    g_free(whole.entries);
    g_autoptr(Collection) written = done && g_file_test(save->path, G_FILE_TEST_IS_REGULAR)
                                        ? collection_read(save->path, NULL)
                                        : NULL;
    save->merge.new_base =
        merge_base(save->pages, written && written->count == whole.count ? written : NULL);
    return done;
}

void draft_save_write(void *task, Budget *budget)
{
    (void)budget;
    DraftSave *save = task;
    /* The folder is locked, since the file itself is replaced. Writing will tell of any trouble. */
    g_autofree char *folder = g_path_get_dirname(save->path);
    Error unused;
    const int lock =
        g_file_test(folder, G_FILE_TEST_IS_DIR) ? stored_file_lock(save->path, &unused) : -1;
    save->succeeded = save->way == SAVE_ALONE || !g_file_test(save->path, G_FILE_TEST_EXISTS)
                          ? write_alone(save)
                          : merge_into_file(&save->merge, save->path, &save->error);
    if (lock >= 0)
        close(lock);
}

void draft_save_free(void *task)
{
    DraftSave *save = task;
    g_ptr_array_unref(save->snapshot);
    g_ptr_array_unref(save->pages);
    g_array_unref(save->base);
    g_clear_pointer(&save->merge.new_base, g_array_unref);
    collection_free(save->merge.written);
    g_free(save->path);
    g_free(save);
}

void draft_note_saved(Draft *draft, const DraftSave *save, bool may_restart)
{
    if (save->is_extract)
        return;
    const GPtrArray *pages = draft->manuscript.pages;
    const Collection *written = save->merge.written;
    g_array_unref(draft->base);
    g_free(draft->path);
    draft->path = path_absolute(save->path);
    draft->in_file = true;
    if (may_restart && save->merge.has_their_changes && pages->len == save->snapshot->len &&
        memcmp(pages->pdata, save->snapshot->pdata, pages->len * sizeof(void *)) == 0) {
        manuscript_free(&draft->manuscript);
        draft->manuscript = manuscript_of(written, 0, written->count);
        draft->manuscript.current = MIN(save->merge.number, (int)written->count);
        draft->base = merge_base(draft->manuscript.pages, written);
        return;
    }
    draft->base = g_array_copy(save->merge.new_base);
    for (guint i = 0; i < draft->base->len; i++)
        g_array_index(draft->base, BasePage, i).ours =
            ((const Page *)save->snapshot->pdata[i])->digest;
}
