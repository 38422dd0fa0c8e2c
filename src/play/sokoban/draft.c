#include "play/sokoban/draft.h"

#include "base/paths.h"
#include "base/translate.h"
#include "puzzlegames/sokoban_editor.h"

#include <unistd.h>

Draft *draft_new(Manuscript manuscript, const char *path)
{
    const Draft draft = {.manuscript = manuscript,
                         .path = path ? path_absolute(path) : NULL,
                         .base = merge_base(manuscript.pages, NULL),
                         .lock = -1};
    return g_memdup2(&draft, sizeof draft);
}

static Draft *draft_of_entry(const CollectionEntry *entry, const char *path)
{
    CollectionEntry only = *entry;
    only.has_strays = false;
    return draft_new(manuscript_of(&(Collection){.entries = &only}, 0, 1), path);
}

Draft *draft_of_room(int width, int height, const char *path)
{
    g_auto(CollectionEntry) room = {.level = editor_room(width, height)};
    return draft_of_entry(&room, path);
}

Draft *draft_of_file(const Collection *collection, int number)
{
    Draft *draft =
        draft_new(manuscript_of(collection, 0, collection->count), collection->entries[0].file);
    g_array_unref(draft->base);
    draft->base = merge_base(draft->manuscript.pages, collection);
    draft->in_file = true;
    draft->manuscript.current = number;
    return draft;
}

Draft *draft_of_copy(const Collection *collection)
{
    return draft_new(manuscript_of(collection, 0, collection->count), NULL);
}

bool draft_can_copy(const Collection *collection, int number, Error *error)
{
    const CollectionEntry *entry = collection_entry(collection, number, error);
    if (!entry || entry->level.width > 0)
        return entry != NULL;
    error_set(error, _("level %d cannot be edited: %s"), number, entry->problem);
    return error_locate(error, entry->file, entry->problem_line);
}

/* In a folder, a level has been given its file's notes, so the file is read again by itself. */
static Draft *draft_of_member(const Collection *folder, const CollectionEntry *entry)
{
    int number = 1;
    while (entry - number >= folder->entries && entry[-number].file == entry->file)
        number++;
    g_autoptr(Collection) file = collection_read(entry->file, NULL);
    return file && draft_can_copy(file, number, NULL) ? draft_of_file(file, number) : NULL;
}

Draft *draft_of_level(const Collection *collection, int number, bool in_place)
{
    const CollectionEntry *entry = &collection->entries[number - 1];
    Draft *draft = NULL;
    if (in_place && g_file_test(entry->file, G_FILE_TEST_IS_REGULAR))
        draft = g_file_test(collection->name, G_FILE_TEST_IS_DIR)
                    ? draft_of_member(collection, entry)
                    : draft_of_file(collection, number);
    CollectionEntry credited = *entry;
    credited.author = *entry->author ? entry->author : collection->author;
    return draft ? draft : draft_of_entry(&credited, NULL);
}

void draft_free(Draft *draft)
{
    if (!draft)
        return;
    if (draft->lock >= 0)
        close(draft->lock);
    manuscript_free(&draft->manuscript);
    g_array_unref(draft->base);
    g_free(draft->path);
    g_free(draft);
}

static const BasePage *base_page(const Draft *draft, guint number)
{
    return &g_array_index(draft->base, BasePage, number);
}

bool draft_is_changed(const Draft *draft)
{
    bool same = draft->base->len == draft->manuscript.pages->len;
    for (guint i = 0; same && i < draft->base->len; i++) {
        const Page *page = manuscript_page(&draft->manuscript, (int)i);
        same = digest_equal(&page->digest, &base_page(draft, i)->ours);
    }
    return !same;
}

void draft_abandon(Draft *draft)
{
    g_array_unref(draft->base);
    draft->base = merge_base(draft->manuscript.pages, NULL);
    draft->in_file = false;
}

int draft_number_in_file(const Draft *draft, int number)
{
    for (guint i = 1; draft->in_file && i < draft->base->len; i++)
        if (base_page(draft, i)->id == manuscript_page(&draft->manuscript, number)->id)
            return (int)i;
    return 0;
}

int draft_level_of_file(const Draft *draft, int number_in_file)
{
    return draft->in_file && number_in_file > 0 && (guint)number_in_file < draft->base->len
               ? manuscript_find(&draft->manuscript, base_page(draft, (guint)number_in_file)->id)
               : NO_PAGE;
}

CollectionEntry draft_credited(const Draft *draft, int number)
{
    CollectionEntry entry = *manuscript_entry(&draft->manuscript, number);
    if (*entry.author == '\0')
        entry.author = manuscript_entry(&draft->manuscript, HEADER_PAGE)->author;
    return entry;
}
