/* The gallery's cards. Folders are read and thumbnails made on workers, and only the thumbnails
 * near those in view are kept, so a shelf of any length is as quick and as small as a short one. */
#ifndef UI_PICTURE_SHELF_H
#define UI_PICTURE_SHELF_H

#include "ui/picture/picture.h"

#include <glib.h>

typedef enum { CARD_PICTURE, CARD_FOLDER, CARD_PICKER } CardKind;
typedef enum { THUMBNAIL_WANTED, THUMBNAIL_COMING, THUMBNAIL_SETTLED } ThumbnailState;

typedef struct {
    CardKind kind;
    char *source;
    ThumbnailState state;
    Picture *thumbnail; /* NULL though settled if there is nothing to show */
} Card;

enum { SHELF_WORKERS = 2 };

typedef struct {
    App *app;
    GPtrArray *cards;
    Job *listing;  /* while the folder is being read */
    Error trouble; /* why it could not be */
    Job *workers[SHELF_WORKERS];
} Shelf;

/* A folder's subfolders and photos. For NULL: the player's folders and recent photos, the built-in
 * pictures and the file picker. */
void shelf_fill(Shelf *shelf, App *app, const char *folder);
void shelf_free(Shelf *shelf);
/* Works towards the thumbnails of these cards. */
void shelf_look_at(Shelf *shelf, int first, int count);

static inline Card *shelf_card(const Shelf *shelf, int index)
{
    return shelf->cards->pdata[index];
}

#endif
