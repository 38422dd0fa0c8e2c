#include "sokoban/formats/entries.h"

#include "base/file.h"
#include "base/paths.h"
#include "base/str.h"
#include "base/translate.h"
#include "sokoban/formats/sok.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* Makes room for one more. These arrays double when their count is a power of two, which spares
 * the public structs a capacity. */
static void *with_room(void *items, size_t count, size_t size)
{
    return (count & (count - 1)) ? items : g_realloc_n(items, MAX(2 * count, 1), size);
}

static const char *add_string(char ***strings, size_t *count, const char *string)
{
    *strings = with_room(*strings, *count, sizeof **strings);
    return (*strings)[(*count)++] = g_strdup(string);
}

static void free_strings(char **strings, size_t count)
{
    for (size_t i = 0; i < count; i++)
        free(strings[i]);
    free(strings);
}

CollectionEntry *entries_add(Collection *collection)
{
    collection->entries =
        with_room(collection->entries, collection->count, sizeof *collection->entries);
    CollectionEntry *entry = &collection->entries[collection->count++];
    *entry = (CollectionEntry){
        .title = g_strdup(""), .author = g_strdup(""), .comments = g_strdup(""), .file = ""};
    return entry;
}

void entries_check(CollectionEntry *entry)
{
    Error problem;
    entry->has_strays = entry->problem && entry->level.width > 0;
    if (!entry->problem && !level_check(&entry->level, &problem))
        entry->problem = g_strdup(problem.message);
}

void entries_put_comment_first(CollectionEntry *entry, const char *comment)
{
    if (*comment == '\0')
        return;
    g_autofree char *old = entry->comments;
    entry->comments = g_strdup_printf("%s%s%s", comment, *old ? "\n" : "", old);
}

const char *entries_add_file(Collection *collection, const char *path)
{
    return add_string(&collection->files, &collection->file_count, path);
}

void entries_add_warning(Collection *collection, const char *warning)
{
    add_string(&collection->warnings, &collection->warning_count, warning);
}

Collection *collection_new(const char *name)
{
    const Collection empty = {.name = g_strdup(name),
                              .title = g_strdup(""),
                              .author = g_strdup(""),
                              .comments = g_strdup("")};
    return g_memdup2(&empty, sizeof empty);
}

CollectionEntry entry_copy(const CollectionEntry *entry)
{
    CollectionEntry copy = {.level = level_copy(&entry->level),
                            .title = g_strdup(entry->title ? entry->title : ""),
                            .author = g_strdup(entry->author ? entry->author : ""),
                            .comments = g_strdup(entry->comments ? entry->comments : ""),
                            .file = "",
                            .has_strays = entry->has_strays};
    for (size_t i = 0; i < entry->move_list_count; i++) {
        const StoredMoves *list = &entry->move_lists[i];
        collection_add_moves(&copy, list->title, list->moves);
        str_replace(&copy.move_lists[i].comments, list->comments);
    }
    return copy;
}

void entry_remove_moves(CollectionEntry *entry, size_t index)
{
    StoredMoves *list = &entry->move_lists[index];
    free(list->title);
    free(list->moves);
    free(list->comments);
    memmove(list, list + 1, (--entry->move_list_count - index) * sizeof *list);
}

bool entry_has_same_board(const CollectionEntry *a, const CollectionEntry *b)
{
    const RowRange first = rows_in_use(&a->level);
    const RowRange second = rows_in_use(&b->level);
    bool same = (!a->has_strays || b->has_strays) && first.width == second.width &&
                first.end - first.first == second.end - second.first;
    for (int y = 0; same && y < first.end - first.first; y++)
        same = memcmp(a->level.squares + (first.first + y) * a->level.width,
                      b->level.squares + (second.first + y) * b->level.width,
                      (size_t)first.width) == 0;
    return same;
}

void entry_clear(CollectionEntry *entry)
{
    while (entry->move_list_count > 0)
        entry_remove_moves(entry, entry->move_list_count - 1);
    free(entry->move_lists);
    level_free(&entry->level);
    free(entry->title);
    free(entry->author);
    free(entry->comments);
    free(entry->problem);
}

void collection_free(Collection *collection)
{
    if (!collection)
        return;
    for (size_t i = 0; i < collection->count; i++)
        entry_clear(&collection->entries[i]);
    free(collection->entries);
    free_strings(collection->warnings, collection->warning_count);
    free_strings(collection->files, collection->file_count);
    free(collection->name);
    free(collection->title);
    free(collection->author);
    free(collection->comments);
    free(collection);
}

CollectionEntry *collection_add(Collection *collection, const Level *level, const char *title)
{
    const Level copy = level_copy(level); /* first, since it may be one of the entries that move */
    CollectionEntry *entry = entries_add(collection);
    entry->level = copy;
    span_store(span_of(title), &entry->title);
    entries_check(entry);
    return entry;
}

void collection_add_moves(CollectionEntry *entry, const char *title, const char *moves)
{
    entry->move_lists =
        with_room(entry->move_lists, entry->move_list_count, sizeof *entry->move_lists);
    entry->move_lists[entry->move_list_count++] =
        (StoredMoves){.title = g_strdup(title), .moves = g_strdup(moves), .comments = g_strdup("")};
}

const CollectionEntry *collection_entry(const Collection *collection, int number, Error *error)
{
    if (number >= 1 && (size_t)number <= collection->count)
        return &collection->entries[number - 1];
    file_error(error, collection->name, 0,
               P_("there is no level %d; it has %zu level",
                  "there is no level %d; it has %zu levels", collection->count),
               number, collection->count);
    return NULL;
}

const CollectionEntry *collection_playable(const Collection *collection, int number, Error *error)
{
    const CollectionEntry *entry = collection_entry(collection, number, error);
    if (!entry || !entry->problem)
        return entry;
    file_error(error, entry->file, entry->problem_line, _("level %d cannot be played: %s"), number,
               entry->problem);
    return NULL;
}

const char *collection_label(const Collection *collection)
{
    if (*collection->title)
        return collection->title;
    const char *name = path_name(collection->name);
    return *name ? name : collection->name;
}

const char *collection_author(const Collection *collection, const CollectionEntry *entry)
{
    return *entry->author ? entry->author : collection->author;
}
