/* The one thing that we need from EXIF data: which way up the camera was held. */
#ifndef IMAGE_EXIF_H
#define IMAGE_EXIF_H

#include <stddef.h>
#include <stdint.h>

/* `bytes` start at the TIFF header, or at the "Exif" label before it. Data that is damaged, or of
 * another kind, leaves `orientation` alone. */
void exif_read_orientation(const uint8_t *bytes, size_t count, int *orientation);

#endif
