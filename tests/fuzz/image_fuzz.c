#include "image/image.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    FILE *stream = fmemopen((void *)bytes, count, "rb");
    if (!stream)
        return 0;
    Image image;
    Error error;
    if (image_read(&image, stream, IMAGE_KEPT_SIDE, NULL, &error)) {
        if (image.width < 1 || image.width > IMAGE_KEPT_SIDE || image.height < 1 ||
            image.height > IMAGE_KEPT_SIDE)
            abort();
        image_free(&image);
    }
    fclose(stream);
    return 0;
}
