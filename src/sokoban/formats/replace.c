/* Changes or adds one level of a file, and leaves every other byte of it alone. */
#include "base/file.h"

#include "base/str.h"
#include "base/translate.h"
#include "sokoban/formats/level_file.h"

static bool write_with(const LevelFile *file, size_t index, const CollectionEntry *entry,
                       Error *error)
{
    const Collection *old = file->collection;
    Collection wanted = *old; /* it borrows all but the array */
    wanted.count = MAX(old->count, index + 1);
    wanted.entries = g_new(CollectionEntry, wanted.count);
    int *origins = g_new(int, wanted.count);
    for (size_t i = 0; i < wanted.count; i++) {
        wanted.entries[i] = i == index ? *entry : old->entries[i];
        origins[i] = i < old->count ? (int)i : LEVEL_IS_NEW;
    }
    g_autoptr(Collection) written = level_file_rewrite(file, &wanted, origins, error);
    g_free(wanted.entries);
    g_free(origins);
    return written != NULL;
}

static CollectionEntry changed_copy(const CollectionEntry *old, const LevelChange *change)
{
    CollectionEntry borrowed = *old;
    borrowed.level = *change->level;
    borrowed.has_strays = false;
    CollectionEntry entry = entry_copy(&borrowed);
    span_store(span_of(change->title), &entry.title);
    span_store(span_of(change->author), &entry.author);
    return entry;
}

bool collection_replace(const char *path, const LevelChange *change, Dropped *dropped, Error *error)
{
    g_auto(LevelFile) file = {0};
    const bool opened = level_file_open(&file, path, error);
    const bool bare = file.source.format == FORMAT_CHF;
    if (dropped)
        *dropped = (Dropped){.titles = bare && *change->title, .authors = bare && *change->author};
    if (!opened)
        return false;
    const CollectionEntry *entries = file.collection->entries;
    if (change->index >= file.collection->count ||
        level_fingerprint(&entries[change->index].level) != change->old_fingerprint)
        return file_error(error, path, 0,
                          _("the level in the file has changed since it was opened"));
    g_auto(CollectionEntry) entry = changed_copy(&entries[change->index], change);
    file.keeps_old_titles = true;
    return write_with(&file, change->index, &entry, error);
}

bool collection_append(const char *path, LevelChange *change, Error *error)
{
    g_auto(LevelFile) file = {0};
    if (!level_file_open(&file, path, error))
        return false;
    change->index = file.collection->count;
    g_auto(CollectionEntry) entry = changed_copy(&(CollectionEntry){0}, change);
    if (*entry.title == '\0') {
        g_free(entry.title);
        entry.title = g_strdup_printf("%zu", change->index + 1);
    }
    return write_with(&file, change->index, &entry, error);
}
