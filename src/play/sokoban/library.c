#include "play/sokoban/library.h"

#include "base/file.h"
#include "base/str.h"
#include "base/translate.h"
#include "sokoban/formats/read.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_RECENT = 10 };

static const char recent_name[] = "recent-levels";
static const StoreFormat recent_format = {PATH_STATE, recent_name, 1};

/* The package has one file for each level, named by its set's prefix and four digits. The authors
 * are as its README.maps gives them; XSokoban's README names the original game. */
typedef struct {
    const char *name;
    const char *prefix;
    const char *title;
    const char *author;
} InstalledSet;

static const char skinner[] = "David W. Skinner";
static const InstalledSet installed_sets[] = {
    {"microban", "microban01_", "Microban", skinner},
    {"microban-2", "microban02_", "Microban II", skinner},
    {"sasquatch", "sasquatch01_", "Sasquatch", skinner},
    {"sasquatch-2", "sasquatch02_", "Sasquatch II", skinner},
    {"sasquatch-3", "sasquatch03_", "Sasquatch III", skinner},
    {"sasquatch-4", "sasquatch04_", "Sasquatch IV", skinner},
    {"sasquatch-5", "sasquatch05_", "Sasquatch V", skinner},
    {"sasquatch-6", "sasquatch06_", "Sasquatch VI", skinner},
    {"sasquatch-7", "sasquatch07_", "Sasquatch VII", skinner},
    {"sasquatch-8", "sasquatch08_", "Sasquatch VIII", skinner},
    {"sasquatch-9", "sasquatch09_", "Sasquatch IX", skinner},
    {"xsokoban", "xsokoban", "XSokoban", "Thinking Rabbit and others"},
    {"grigorusha", "gri", "GRIGoRusha", "GRIGoRusha"},
    {"grigorusha-special", "grigrspecial", "GRIGoRusha Special", "GRIGoRusha"},
    {"cavepacker", "mgerhardy", "CavePacker", "Martin Gerhardy"},
    {"cavepacker-tutorial", "tutorial", "CavePacker Tutorial", "Martin Gerhardy"},
};

/* Where the package's levels are, or NULL. */
static char *find_installed_folder(void)
{
    static const char maps[] = "games/cavepacker/maps";
    g_auto(GStrv) roots = paths_of_shared_data();
    for (size_t i = 0;; i++) {
        g_autofree char *folder = g_build_filename(roots[i] ? roots[i] : "/usr/share", maps, NULL);
        if (g_file_test(folder, G_FILE_TEST_IS_DIR))
            return g_steal_pointer(&folder);
        if (!roots[i])
            return NULL;
    }
}

static char *installed_path(const char *folder, const InstalledSet *set, size_t number)
{
    return g_strdup_printf("%s/%s%04zu.sok", folder, set->prefix, number);
}

static void add_item(Library *library, Shelf shelf, const char *name, const char *source)
{
    /* The program's own folder is often among the shared ones. */
    for (size_t i = 0; i < library->count; i++)
        if ((shelf == SHELF_RECENT && g_str_equal(library->items[i].source, source)) ||
            (shelf == SHELF_SHARED && g_str_equal(library->items[i].name, name)))
            return;
    library->items = g_renew(LibraryItem, library->items, library->count + 1);
    library->items[library->count++] = (LibraryItem){shelf, g_strdup(name), g_strdup(source)};
}

static void add_file(Library *library, Shelf shelf, const char *path)
{
    if (str_ends_with_any_case(path, ".sol") ||
        !(g_file_test(path, G_FILE_TEST_IS_REGULAR) || g_file_test(path, G_FILE_TEST_IS_DIR)))
        return;
    g_autofree char *stem = path_stem(path);
    g_autofree char *name = str_ends_with_any_case(path, ".gz") ? path_stem(stem) : g_strdup(stem);
    g_autofree char *source = path_absolute(path);
    add_item(library, shelf, name, source);
}

/* Takes `folder`. */
static void add_folder(Library *library, Shelf shelf, char *folder)
{
    g_autoptr(GPtrArray) paths = file_list(folder, NULL);
    for (guint i = 0; paths && i < paths->len; i++)
        add_file(library, shelf, paths->pdata[i]);
    free(folder);
}

static void move_to_front(Library *library, const char *name)
{
    for (size_t i = 0; i < library->count; i++) {
        const LibraryItem item = library->items[i];
        if (g_str_equal(item.name, name)) {
            memmove(library->items + 1, library->items, i * sizeof item);
            library->items[0] = item;
        }
    }
}

static void add_built_in(Library *library)
{
    add_folder(library, SHELF_BUILT_IN, path_of_resource("levels"));
    move_to_front(library, "next-steps");
    move_to_front(library, LIBRARY_FIRST);
}

static void add_shared(Library *library)
{
    g_auto(GStrv) roots = paths_of_shared_data();
    for (size_t i = 0; roots[i]; i++)
        add_folder(library, SHELF_SHARED,
                   g_build_filename(roots[i], "puzzlegames", "levels", NULL));
}

static void add_recent(Library *library, Store *store)
{
    g_auto(Document) recent = {0};
    store_load(store, &recent_format, recent_name, &recent);
    for (size_t i = 0; i < recent.count; i++)
        add_file(library, SHELF_RECENT, recent.fields[i].value);
}

Library library_list(Store *store)
{
    Library library = {0};
    add_built_in(&library);
    for (size_t i = 0; i < library.count; i++) /* so that moving the program changes nothing */
        str_replace(&library.items[i].source, library.items[i].name);
    if (store)
        add_folder(&library, SHELF_OWN, path_of_user(PATH_DATA, "levels"));
    add_shared(&library);
    if (store)
        add_recent(&library, store);
    g_autofree char *installed = find_installed_folder();
    for (size_t i = 0; installed && i < G_N_ELEMENTS(installed_sets); i++) {
        g_autofree char *first = installed_path(installed, &installed_sets[i], 1);
        if (g_file_test(first, G_FILE_TEST_EXISTS))
            add_item(&library, SHELF_INSTALLED, installed_sets[i].name, installed_sets[i].name);
    }
    return library;
}

void library_free(Library *library)
{
    for (size_t i = 0; i < library->count; i++) {
        free(library->items[i].name);
        free(library->items[i].source);
    }
    free(library->items);
    *library = (Library){0};
}

const char *library_shelf_name(Shelf shelf)
{
    static const char *const names[] = {[SHELF_BUILT_IN] = N_("Built in"),
                                        [SHELF_OWN] = N_("Your levels"),
                                        [SHELF_SHARED] = N_("On this machine"),
                                        [SHELF_RECENT] = N_("Recent"),
                                        [SHELF_INSTALLED] = N_("From cavepacker-data")};
    return _(names[shelf]);
}

static char *without_punctuation(const char *name)
{
    g_auto(GStrv) words = g_strsplit_set(name, " -_", -1);
    return g_strjoinv("", words);
}

static bool is_same_name(const char *a, const char *b)
{
    g_autofree char *first = without_punctuation(a);
    g_autofree char *second = without_punctuation(b);
    return str_contains_any_case(first, second) && str_contains_any_case(second, first);
}

static Collection *open_installed(const char *folder, const InstalledSet *set, Error *error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    while (folder) {
        g_autofree char *path = installed_path(folder, set, paths->len + 1);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            break;
        g_ptr_array_add(paths, g_steal_pointer(&path));
    }
    if (paths->len == 0) {
        error_set(error, _("%s comes with the package cavepacker-data, which is not installed"),
                  set->title);
        return NULL;
    }
    Collection *collection =
        collection_read_files((const char *const *)paths->pdata, paths->len, set->name, error);
    if (!collection)
        return NULL;
    str_replace(&collection->title, set->title);
    str_replace(&collection->author, set->author);
    for (size_t i = 0; i < collection->count; i++) /* a file's name makes a poor title here */
        if (g_str_has_prefix(collection->entries[i].title, set->prefix))
            str_replace(&collection->entries[i].title, "");
    return collection;
}

static Collection *open_as(const char *path, const char *source, Error *error)
{
    Collection *collection = collection_read(path, error);
    if (collection)
        str_replace(&collection->name, source);
    return collection;
}

static const LibraryItem *find_item(const Library *library, const char *name)
{
    for (size_t i = 0; i < library->count; i++)
        if (is_same_name(library->items[i].name, name))
            return &library->items[i];
    return NULL;
}

static const InstalledSet *find_set(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(installed_sets); i++)
        if (is_same_name(installed_sets[i].name, name) ||
            is_same_name(installed_sets[i].title, name))
            return &installed_sets[i];
    return NULL;
}

static Collection *open_named(const char *name, Error *error)
{
    Library library = {0};
    add_built_in(&library);
    add_folder(&library, SHELF_OWN, path_of_user(PATH_DATA, "levels"));
    add_shared(&library);
    g_autofree char *installed = find_installed_folder();
    const LibraryItem *item = find_item(&library, name);
    const InstalledSet *set = find_set(name);
    Collection *collection = NULL;
    if (item && item->shelf == SHELF_BUILT_IN)
        collection = open_as(item->source, item->name, error);
    else if (set && (!item || installed))
        collection = open_installed(installed, set, error);
    else if (item)
        collection = collection_read(item->source, error);
    else
        error_set(error, _("%s: No such file or collection; 'puzzlegames levels' lists them"),
                  name);
    library_free(&library);
    return collection;
}

Collection *library_open(const char *source, Error *error)
{
    if (g_str_equal(source, "-"))
        return collection_read_standard_input(error);
    if (!g_file_test(source, G_FILE_TEST_EXISTS) && !strchr(source, '/')) {
        Collection *named = open_named(source, error);
        if (named || !g_file_test(source, G_FILE_TEST_IS_SYMLINK))
            return named;
    }
    g_autofree char *absolute = path_absolute(source);
    return open_as(source, absolute, error);
}

Collection *library_reopen(const char *source, Error *error)
{
    return strchr(source, '/') ? library_open(source, error) : open_named(source, error);
}

LibraryRead *library_read_new(const char *source)
{
    LibraryRead *read = g_new0(LibraryRead, 1);
    read->source = g_strdup(source);
    return read;
}

void library_read_run(void *task, Budget *budget)
{
    (void)budget;
    LibraryRead *read = task;
    read->collection = library_reopen(read->source, &read->error);
}

void library_read_free(void *task)
{
    LibraryRead *read = task;
    collection_free(read->collection);
    free(read->source);
    free(read);
}

bool library_is_built_in(const char *source)
{
    g_autofree char *folder = path_of_resource("levels");
    g_autofree char *path = g_strdup_printf("%s/%s.sok", folder, source);
    return !strchr(source, '/') && g_file_test(path, G_FILE_TEST_EXISTS);
}

bool library_is_players(const Collection *collection)
{
    const char *name = collection->name;
    return name[0] == '/' &&
           (g_file_test(name, G_FILE_TEST_IS_REGULAR) || g_file_test(name, G_FILE_TEST_IS_DIR));
}

static void put_first(Document *stored, const Document *change)
{
    Document merged = document_copy(change);
    for (size_t i = 0; i < stored->count && merged.count < MOST_RECENT; i++)
        if (!g_str_equal(stored->fields[i].value, change->fields[0].value))
            document_add(&merged, "file", stored->fields[i].value);
    document_free(stored);
    *stored = merged;
}

void library_remember(Store *store, const Collection *collection)
{
    if (!library_is_players(collection))
        return;
    Document change = {0};
    document_add(&change, "file", collection->name);
    store_update(store, &recent_format, recent_name, &change, put_first);
}
