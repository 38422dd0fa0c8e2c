#include "image/album.h"

#include "base/file.h"
#include "base/str.h"
#include "base/translate.h"

static bool is_named_as_photo(const char *path)
{
    static const char *const endings[] = {".jpg",  ".jpeg", ".jpe", ".jfif", ".png",
                                          ".heic", ".heif", ".hif", ".avif", ".webp",
                                          ".gif",  ".bmp",  ".tif", ".tiff"};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
        if (str_ends_with_any_case(path, endings[i]))
            return true;
    return false;
}

bool album_read(Album *album, const char *folder, Error *error)
{
    *album =
        (Album){g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(GPtrArray) paths = file_list(folder, error);
    for (guint i = 0; paths && i < paths->len; i++) {
        if (is_named_as_photo(paths->pdata[i]))
            g_ptr_array_add(album->photos, g_strdup(paths->pdata[i]));
        else if (g_file_test(paths->pdata[i], G_FILE_TEST_IS_DIR))
            g_ptr_array_add(album->folders, g_strdup(paths->pdata[i]));
    }
    return paths != NULL;
}

void album_free(Album *album)
{
    g_clear_pointer(&album->folders, g_ptr_array_unref);
    g_clear_pointer(&album->photos, g_ptr_array_unref);
}

typedef struct {
    GPtrArray *photos;
    guint enough;
    const Budget *budget;
} Gathering;

static bool gather(Gathering *gathering, const char *folder, int depth, Error *error)
{
    Album album;
    const bool read = album_read(&album, folder, error);
    g_ptr_array_extend_and_steal(gathering->photos, g_steal_pointer(&album.photos));
    for (guint i = 0; depth < ALBUM_DEPTH && i < album.folders->len; i++) {
        if (gathering->photos->len >= gathering->enough ||
            (gathering->budget && budget_cancelled(gathering->budget)))
            break;
        if (!g_file_test(album.folders->pdata[i], G_FILE_TEST_IS_SYMLINK)) /* it could loop */
            gather(gathering, album.folders->pdata[i], depth + 1, NULL);
    }
    album_free(&album);
    return read;
}

GPtrArray *album_gather(const char *folder, guint enough, const Budget *budget, Error *error)
{
    g_autoptr(GPtrArray) photos = g_ptr_array_new_with_free_func(g_free);
    if (!gather(&(Gathering){photos, enough, budget}, folder, 0, error))
        return NULL;
    if (photos->len > 0)
        return g_steal_pointer(&photos);
    file_error(error, folder, 0, _("the folder has no pictures"));
    return NULL;
}
