#include "cli/solutions_file.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/translate.h"
#include "sokoban/formats/entries.h"
#include "sokoban/formats/move_list.h"

#include <stdlib.h>
#include <sys/stat.h>

static const double rest_per_write = 20; /* in multiples of the time that it took */

static bool is_source_of(const char *path, const Collection *collection)
{
    struct stat written;
    struct stat source;
    if (stat(path, &written) != 0)
        return false;
    for (size_t i = 0; i < collection->file_count; i++)
        if (stat(collection->files[i], &source) == 0 && source.st_dev == written.st_dev &&
            source.st_ino == written.st_ino)
            return true;
    return false;
}

static bool writes_back_whole(const Collection *collection)
{
    for (size_t i = 0; i < collection->count; i++)
        if (collection->entries[i].has_strays ||
            !collection_format_holds(FORMAT_SOK, &collection->entries[i].level, NULL))
            return false;
    return collection->warning_count == 0 && collection->file_count == 1;
}

bool solutions_file_open(SolutionsFile *file, const char *path, const Collection *collection,
                         size_t first, size_t count, Error *error)
{
    *file = (SolutionsFile){.path = path, .view = *collection, .changed = true};
    if (!path)
        return true;
    LevelFormat format = FORMAT_SOK;
    if (!collection_format_of(path, &format, NULL) || format == FORMAT_SLC || format == FORMAT_CHF)
        return file_error(error, path, 0,
                          _("to hold solutions, the name must end in .sok, .xsb, .txt or .rle"));
    if (!is_source_of(path, collection)) {
        file->view.entries += first;
        file->view.count = count;
    } else if (!writes_back_whole(collection)) {
        return file_error(error, path, 0,
                          _("it is being read, and could not be written back as it is; name "
                            "another file for --output"));
    }
    return solutions_file_write(file, true, error);
}

static bool is_stored(const CollectionEntry *entry, const char *solution)
{
    bool found = false;
    for (size_t i = 0; i < entry->move_list_count && !found; i++) {
        MoveList list = {0};
        found = move_list_read(entry->move_lists[i].moves, NULL, &list, NULL) &&
                g_ascii_strcasecmp(list.steps, solution) == 0;
        free(list.steps);
    }
    return found;
}

void solutions_file_add(SolutionsFile *file, CollectionEntry *entry, const SolverAnswer *answer)
{
    if (!file->path || !answer->solution || is_stored(entry, answer->solution))
        return;
    g_autofree char *title =
        g_strdup_printf("Solution %zu/%zu (solver)", answer->moves, answer->pushes);
    if (file->latest == entry)
        entry_remove_moves(entry, entry->move_list_count - 1);
    file->latest = entry;
    collection_add_moves(entry, title, answer->solution);
    file->changed = true;
}

static bool was_edited(const SolutionsFile *file)
{
    const struct stat *written = &file->written;
    struct stat now;
    return S_ISREG(written->st_mode) && stat(file->path, &now) == 0 &&
           (now.st_ino != written->st_ino || now.st_size != written->st_size ||
            now.st_mtim.tv_sec != written->st_mtim.tv_sec ||
            now.st_mtim.tv_nsec != written->st_mtim.tv_nsec);
}

bool solutions_file_write(SolutionsFile *file, bool last, Error *error)
{
    const double start = clock_now();
    if (!file->path || (!last && (!file->changed || start < file->next_write)))
        return true;
    if (was_edited(file))
        return file_error(error, file->path, 0,
                          _("something else changed it during the search, so no more was written"));
    if (!file->changed)
        return true;
    file->changed = !collection_write(&file->view, file->path, NULL, error);
    if (!file->changed && stat(file->path, &file->written) != 0)
        file->written = (struct stat){0};
    file->next_write = clock_now() + (clock_now() - start) * rest_per_write;
    return !file->changed;
}
