/* The one thing that we need from EXIF data: which way up the camera was held. */
#ifndef IMAGE_EXIF_H
#define IMAGE_EXIF_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What to do to the stored pixels, in this order. All false is upright. */
typedef struct {
    bool columns_reversed;
    bool rows_reversed;
    bool transposed;
} Orientation;

/* `bytes` start at the TIFF header, or at the "Exif" label before it. Data that is damaged, or of
 * another kind, leaves `orientation` alone. */
void exif_read_orientation(const uint8_t *bytes, size_t count, Orientation *orientation);

#endif
