#include "play/bookmark.h"

#include "play/save_slot.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static const StoreFormat format = {PATH_STATE, "bookmarks", 1};
static const char file_name[] = "bookmarks";

/* False if that slot holds a save of other rules, whose name merely starts the same. */
static bool point_at(Store *store, const char *game, const char *slot, Bookmark *bookmark)
{
    g_autofree char *name = g_build_filename("saves", slot, NULL);
    g_auto(Document) save = {0};
    store_load(store, &save_format, name, &save);
    if (!g_str_equal(document_get(&save, "game", ""), game))
        return false;
    snprintf(bookmark->slot, sizeof bookmark->slot, "%s", slot);
    snprintf(bookmark->title, sizeof bookmark->title, "%s",
             save_is_under_way(&save) ? document_get(&save, "detail.title", game) : "");
    return true;
}

static bool point_at_newest(Store *store, const char *game, Bookmark *bookmark)
{
    g_autofree char *folder = path_of_user(save_format.area, "saves");
    g_autoptr(GDir) saves = g_dir_open(folder, 0, NULL);
    gint64 newest = -1;
    for (const char *slot; saves && (slot = g_dir_read_name(saves));) {
        if (!g_str_has_prefix(slot, game) || strchr(slot, '.'))
            continue;
        g_autofree char *path = g_build_filename(folder, slot, NULL);
        struct stat status;
        if (stat(path, &status) != 0)
            continue;
        const gint64 time = status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
        if (time > newest && point_at(store, game, slot, bookmark))
            newest = time;
    }
    return newest >= 0;
}

bool bookmark_get(Store *store, const char *game, Bookmark *bookmark)
{
    g_auto(Document) bookmarks = {0};
    store_load(store, &format, file_name, &bookmarks);
    const char *value = document_get(&bookmarks, game, "");
    const size_t length = strcspn(value, " /.");
    if (length == 0 || length >= sizeof bookmark->slot || value[length] != ' ')
        return point_at_newest(store, game, bookmark);
    snprintf(bookmark->slot, sizeof bookmark->slot, "%.*s", (int)length, value);
    snprintf(bookmark->title, sizeof bookmark->title, "%s", value + length + 1);
    return true;
}

/* A change that had to wait for the disk must not undo a later one by another copy. */
static void merge_if_later(Document *stored, const Document *change)
{
    const DocumentField *time = &change->fields[1];
    const gint64 old = g_ascii_strtoll(document_get(stored, time->key, "0"), NULL, 10);
    if (old <= g_ascii_strtoll(time->value, NULL, 10) || old > g_get_real_time())
        document_overlay(stored, change);
}

void bookmark_set(Store *store, const char *game, const char *slot, const char *title)
{
    g_autofree char *time_key = g_strconcat(game, ".stamp", NULL);
    Document change = {0};
    document_addf(&change, game, "%s %s", slot, title);
    document_addf(&change, time_key, "%" G_GINT64_FORMAT, g_get_real_time());
    store_submit(store, &format, file_name, &change,
                 (StoreMethod){.merge = merge_if_later, .series = game});
}
