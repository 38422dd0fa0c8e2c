/* What the decoders share. */
#ifndef IMAGE_DECODING_H
#define IMAGE_DECODING_H

#include "base/translate.h"
#include "image/image.h"
#include "image/reducer.h"

#define IMAGE_CUT_OFF _("the picture is cut off: the file ends too soon")
#define IMAGE_DAMAGED _("the picture cannot be decoded: %s")
#define IMAGE_CANCELLED _("loading was cancelled")

enum { IMAGE_MAGIC_SIZE = 12 };

typedef struct {
    FILE *stream;
    const Budget *budget;
    Error *error;
    int side;        /* of the result, at most */
    Reducer reducer; /* a decoder starts it and feeds it every pixel */
    int orientation; /* as EXIF numbers them */
} Decoding;

bool decoding_accepts_size(const Decoding *decoding, uint32_t width, uint32_t height);
bool decoding_cancelled(const Decoding *decoding);

bool image_decode_png(Decoding *decoding);
bool image_decode_jpeg(Decoding *decoding);
/* Any other format, by the first bytes of its file. */
bool image_decode_with_loader(Decoding *decoding, const uint8_t magic[IMAGE_MAGIC_SIZE]);

#endif
