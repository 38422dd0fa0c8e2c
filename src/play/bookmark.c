#include "play/bookmark.h"

#include <stdio.h>
#include <string.h>

static const StoreFormat format = {PATH_STATE, "bookmarks", 1};
static const char file_name[] = "bookmarks";

bool bookmark_get(Store *store, const char *game, Bookmark *bookmark)
{
    Document bookmarks = {0};
    store_load(store, &format, file_name, &bookmarks);
    const char *value = document_get(&bookmarks, game, "");
    const size_t length = strcspn(value, " /.");
    const bool found = length > 0 && length < sizeof bookmark->slot && value[length] == ' ';
    if (found) {
        snprintf(bookmark->slot, sizeof bookmark->slot, "%.*s", (int)length, value);
        snprintf(bookmark->title, sizeof bookmark->title, "%s", value + length + 1);
    }
    document_free(&bookmarks);
    return found;
}

void bookmark_set(Store *store, const char *game, const char *slot, const char *title)
{
    Document change = {0};
    document_addf(&change, game, "%s %s", slot, title);
    store_update(store, &format, file_name, &change, document_overlay);
}
