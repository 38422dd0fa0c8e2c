/* A picture file as pixels: upright, opaque, and no larger than a terminal can use. */
#ifndef IMAGE_IMAGE_H
#define IMAGE_IMAGE_H

#include "puzzlegames/budget.h"
#include "puzzlegames/error.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum {
    IMAGE_MAX_MEGAPIXELS = 200, /* of a file */
    IMAGE_MAX_SIDE = 1000000,   /* of a file */
    IMAGE_KEPT_SIDE = 1280      /* a longer picture is reduced to this */
};

typedef struct {
    uint8_t red, green, blue;
} Pixel;

typedef struct {
    int width;
    int height;
    Pixel *pixels; /* in reading order */
} Image;

/* The content tells the format, not the name. Cancelling `budget`, which may be NULL, makes the
 * call fail soon. On failure `image` is left alone and the error names the path. */
bool image_load(Image *image, const char *path, const Budget *budget, Error *error);
/* The same, reduced to `side`. */
bool image_load_small(Image *image, const char *path, int side, const Budget *budget, Error *error);
/* The same from the start of a stream that can be rewound. */
bool image_read(Image *image, FILE *stream, int side, const Budget *budget, Error *error);
void image_free(Image *image);

/* From 0 to 255. */
static inline int pixel_brightness(Pixel pixel)
{
    return (77 * pixel.red + 150 * pixel.green + 29 * pixel.blue) >> 8;
}

#endif
