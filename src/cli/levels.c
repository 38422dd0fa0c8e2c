#include "base/memory.h"
#include "base/str.h"
#include "base/utf8.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "play/sokoban/library.h"
#include "sokoban/formats/any_list.h"
#include "sokoban/formats/entries.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TITLE_COLUMNS = 36, NAME_COLUMNS = 20, TITLE_COLUMNS = 22 };
enum { LEVEL_COLUMNS = 6, SIZE_COLUMNS = 7, BOXES_COLUMNS = 5 };

typedef struct {
    int level;
    int title;
    int boxes;
} Columns;

static void translate(char **text)
{
    if (**text)
        str_replace(text, _(*text));
}

static void translate_if_built_in(Collection *collection)
{
    if (!library_is_built_in(collection->name))
        return;
    translate(&collection->title);
    translate(&collection->author);
    for (size_t i = 0; i < collection->count; i++)
        translate(&collection->entries[i].title);
}

/* Multi-player lists are sound, but not for this game. */
static bool is_for_another_game(const StoredMoves *list)
{
    return strchr(list->moves, '{') != NULL;
}

/* Reports the stored move lists that cannot be played, and counts those that solve the level. A
 * few bytes can stand for millions of steps, so only `*steps_left` more are tried. */
static int count_solutions(const CollectionEntry *entry, size_t number, size_t *steps_left)
{
    int solutions = 0;
    for (size_t i = 0; i < entry->move_list_count && !entry->problem && *steps_left > 0; i++) {
        const StoredMoves *stored = &entry->move_lists[i];
        MoveList list = {0};
        SokobanReplay replay = {0};
        Error cause;
        const bool sound = is_for_another_game(stored) ||
                           (any_list_read(stored->moves, &list, &cause) &&
                            any_list_replay(&entry->level, &list, &replay, NULL, &cause));
        const size_t steps = list.steps ? strlen(list.steps) : 0;
        free(list.steps);
        solutions += replay.solved;
        *steps_left -= steps < *steps_left ? steps : *steps_left;
        if (sound && *steps_left > 0)
            continue;
        Error warning;
        if (sound)
            error_set(&warning,
                      _("stored moves pass the limit of %d MiB here; the rest is unchecked"),
                      COLLECTION_MAX_MIB);
        else
            error_set(&warning, _("stored moves of level %zu: %s"), number, cause.message);
        error_locate(&warning, entry->file, stored->line);
        output_error(&warning);
    }
    return solutions;
}

static void print_level_json(const Collection *collection, size_t index, int solutions)
{
    const CollectionEntry *entry = &collection->entries[index];
    output_json(json_pack("{sI ss ss si si si sb ss* si}", "level", (json_int_t)index + 1, "title",
                          entry->title, "author", collection_author(collection, entry), "width",
                          entry->level.width, "height", entry->level.height, "boxes",
                          level_count(&entry->level, SQUARE_BOX), "playable", !entry->problem,
                          "problem", entry->problem, "solutions", solutions));
}

static void print_level_row(const CollectionEntry *entry, size_t number, const Columns *columns,
                            int solutions)
{
    printf("%*zu  ", columns->level, number);
    output_cell(entry->title, columns->title);
    printf("  %3d x %-3d  %*d", entry->level.width, entry->level.height, columns->boxes,
           level_count(&entry->level, SQUARE_BOX));
    if (entry->problem || solutions > 0)
        fputs("  ", stdout);
    if (entry->problem)
        printf(_("not playable: %s"), entry->problem);
    else if (solutions > 0)
        printf(P_("%d stored solution", "%d stored solutions", solutions), solutions);
    putchar('\n');
}

static Columns print_heading(const Collection *collection)
{
    Columns columns = {.level = MAX(utf8_width(_("Level")), LEVEL_COLUMNS),
                       .title = utf8_width(_("Title")),
                       .boxes = MAX(utf8_width(_("Boxes")), BOXES_COLUMNS)};
    for (size_t i = 0; i < collection->count; i++)
        columns.title = MAX(columns.title, utf8_width(collection->entries[i].title));
    columns.title = MIN(columns.title, MOST_TITLE_COLUMNS);
    if (*collection->title && *collection->author)
        /* Translators: a collection and its author. */
        printf(_("%s, by %s\n"), collection->title, collection->author);
    else if (*collection->title)
        puts(collection->title);
    if (*collection->title)
        putchar('\n');
    output_aligned(_("Level"), columns.level);
    fputs("  ", stdout);
    output_aligned(_("Title"), -columns.title);
    fputs("    ", stdout);
    output_aligned(_("Size"), -SIZE_COLUMNS);
    fputs("  ", stdout);
    output_aligned(_("Boxes"), columns.boxes);
    putchar('\n');
    return columns;
}

static Status list_levels(Collection *collection, bool as_json)
{
    translate_if_built_in(collection);
    Columns columns = {0};
    if (!as_json)
        columns = print_heading(collection);
    size_t steps_left = MEBIBYTES(COLLECTION_MAX_MIB);
    size_t playable = 0;
    for (size_t i = 0; i < collection->count; i++) {
        const CollectionEntry *entry = &collection->entries[i];
        const int solutions = count_solutions(entry, i + 1, &steps_left);
        playable += !entry->problem;
        if (as_json)
            print_level_json(collection, i, solutions);
        else
            print_level_row(entry, i + 1, &columns, solutions);
    }
    if (!as_json) {
        putchar('\n');
        printf(P_("%zu level, %zu playable\n", "%zu levels, %zu playable\n", collection->count),
               collection->count, playable);
    }
    return output_problems(collection) ? STATUS_NEGATIVE : STATUS_DONE;
}

/* What opens the collection on the command line. */
static const char *name_of(const LibraryItem *item)
{
    return item->shelf == SHELF_RECENT ? item->source : item->name;
}

static void print_collection(const LibraryItem *item, Collection *collection, bool as_json)
{
    translate_if_built_in(collection);
    if (as_json) {
        g_autofree char *name = g_strdup(name_of(item));
        g_autofree char *title = g_strdup(collection_label(collection));
        utf8_make_printable(name);
        utf8_make_printable(title);
        output_json(json_pack("{ss ss ss sI}", "name", name, "title", title, "author",
                              collection->author, "levels", (json_int_t)collection->count));
        return;
    }
    const char *name = name_of(item);
    fputs("  ", stdout);
    output_cell(name, MAX(NAME_COLUMNS, utf8_width(name)));
    printf(" %6zu  ", collection->count);
    output_cell(collection_label(collection), TITLE_COLUMNS);
    printf(" %s\n", collection->author);
}

static Status list_collections(bool as_json)
{
    Store *store = store_new();
    Library library = library_list(store);
    for (size_t i = 0; i < library.count; i++) {
        const LibraryItem *item = &library.items[i];
        if (!as_json && (i == 0 || item->shelf != library.items[i - 1].shelf))
            printf("%s%s\n", i > 0 ? "\n" : "", library_shelf_name(item->shelf));
        Error error;
        g_autoptr(Collection) collection = library_reopen(item->source, &error);
        if (collection)
            print_collection(item, collection, as_json);
        else
            output_error(&error);
    }
    if (!as_json &&
        (library.count == 0 || library.items[library.count - 1].shelf != SHELF_INSTALLED))
        printf("\n%s\n",
               _("Debian's package cavepacker-data adds Microban, Sasquatch and other sets."));
    library_free(&library);
    store_free(store);
    return STATUS_DONE;
}

static Status run(const Arguments *arguments, Error *error)
{
    const char *source = arguments->operands[0];
    const bool as_json = arguments_has(arguments, "json");
    if (!source)
        return list_collections(as_json);
    g_autoptr(Collection) collection = library_open(source, error);
    return collection ? list_levels(collection, as_json) : STATUS_UNUSABLE;
}

const Command levels_command = {
    .name = "levels",
    .operands = "[FILE|DIR|COLLECTION]",
    .summary = N_("List and check levels; with no file, the collections"),
    .most_operands = 1,
    .options = (const Option[]){JSON_OPTION, {0}},
    .run = run,
};
