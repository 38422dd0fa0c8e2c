/* A picture as real pixels over a block of terminal cells, and those pixels as a terminal's
 * graphics sequence. */
#ifndef IMAGE_BITMAP_H
#define IMAGE_BITMAP_H

#include "image/image.h"

#include <glib.h>

typedef struct {
    int width;
    int height;
} PixelSize;

typedef struct {
    uint32_t id; /* from 1; no two bitmaps share one */
    int columns;
    int rows;
    PixelSize cell;
    uint8_t *rgba;
    GHashTable *sixels; /* of the blocks that have been asked for, so a piece is encoded once */
} Bitmap;

/* Fills the size with the picture, trimmed as by cells_from_image. Only the main thread may. */
Bitmap *bitmap_from_image(const Image *image, int columns, int rows, PixelSize cell);
void bitmap_free(Bitmap *bitmap);

/* Adds a sixel image of that block of its cells. */
void bitmap_write_sixel(const Bitmap *bitmap, int x, int y, int columns, int rows, GString *out);
/* Adds the commands that give kitty all of it under `id`, without showing it. */
void bitmap_write_kitty(const Bitmap *bitmap, GString *out);

#endif
