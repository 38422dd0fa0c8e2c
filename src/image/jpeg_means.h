/* Decodes a JPEG of several scans, at an eighth of its size, in a 64th of the usual memory.
 *
 * libjpeg holds all 64 coefficients of every 8x8 block until the last scan: 72 MB for a
 * progressive 24-megapixel photograph. At an eighth a block is one pixel, its mean, which is the
 * first coefficient. These replacements for libjpeg's block arrays store only that one. */
#ifndef IMAGE_JPEG_MEANS_H
#define IMAGE_JPEG_MEANS_H

#include <stdio.h>

#include <jpeglib.h>

/* Call between jpeg_read_header and jpeg_start_decompress. */
void image_jpeg_keep_only_means(j_decompress_ptr jpeg);

#endif
