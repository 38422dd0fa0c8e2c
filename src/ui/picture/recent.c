#include "ui/picture/recent.h"

#include <glib.h>

static const char *const keys[][RECENT_MOST] = {
    [RECENT_FOLDERS] = {"picture.folder.1", "picture.folder.2", "picture.folder.3",
                        "picture.folder.4"},
    [RECENT_PHOTOS] = {"picture.photo.1", "picture.photo.2", "picture.photo.3", "picture.photo.4"},
};

const char *recent_path(App *app, RecentKind kind, int index)
{
    const char *path =
        index < RECENT_MOST ? settings_get(app_settings(app), keys[kind][index], "") : "";
    return *path ? path : NULL;
}

static void rewrite(App *app, RecentKind kind, const char *path, bool first)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    if (first)
        g_ptr_array_add(paths, g_strdup(path));
    const char *old = NULL;
    for (int i = 0; (old = recent_path(app, kind, i)); i++)
        if (!g_str_equal(old, path))
            g_ptr_array_add(paths, g_strdup(old));
    for (guint i = 0; i < RECENT_MOST; i++)
        if (i < paths->len || recent_path(app, kind, (int)i))
            settings_set(app_settings(app), keys[kind][i], i < paths->len ? paths->pdata[i] : "");
}

void recent_add(App *app, RecentKind kind, const char *path)
{
    rewrite(app, kind, path, true);
}

void recent_forget(App *app, RecentKind kind, const char *path)
{
    rewrite(app, kind, path, false);
}

void recent_take_picture(App *app, const Picture *picture)
{
    if (picture_built_in_index(picture_source(picture)) < 0)
        recent_add(app, RECENT_PHOTOS, picture_source(picture));
    if (picture_folder(picture))
        recent_add(app, RECENT_FOLDERS, picture_folder(picture));
    if (picture_note(picture))
        app_notice(app, TONE_WARNING, "%s", picture_note(picture));
}
