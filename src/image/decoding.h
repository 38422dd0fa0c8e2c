/* What the PNG and JPEG decoders share. */
#ifndef IMAGE_DECODING_H
#define IMAGE_DECODING_H

#include "image/exif.h"
#include "image/image.h"
#include "image/reducer.h"

#define IMAGE_CUT_OFF "the picture is cut off: the file ends too soon"
#define IMAGE_DAMAGED "the picture cannot be decoded: %s"
#define IMAGE_CANCELLED "loading was cancelled"

typedef struct {
    FILE *stream;
    const Budget *budget;
    Error *error;
    Reducer reducer; /* a decoder starts it and feeds it every pixel */
    Orientation orientation;
} Decoding;

bool decoding_accepts_size(const Decoding *decoding, uint32_t width, uint32_t height);
bool decoding_cancelled(const Decoding *decoding);

bool image_decode_png(Decoding *decoding);
bool image_decode_jpeg(Decoding *decoding);

#endif
