/* The photos in a folder, known by their names' endings, in natural order. */
#ifndef IMAGE_ALBUM_H
#define IMAGE_ALBUM_H

#include "puzzlegames/budget.h"
#include "puzzlegames/error.h"

#include <glib.h>

enum { ALBUM_DEPTH = 4 /* of folders below the one named */ };

typedef struct {
    GPtrArray *folders; /* both of paths */
    GPtrArray *photos;
} Album;

/* What is directly in the folder. Free the album whether or not this fails. */
bool album_read(Album *album, const char *folder, Error *error);
void album_free(Album *album);

/* The folder's photos and then its subfolders', stopping once there are `enough`. `budget` may be
 * NULL. NULL if the folder cannot be read or has none. */
GPtrArray *album_gather(const char *folder, guint enough, const Budget *budget, Error *error);

#endif
