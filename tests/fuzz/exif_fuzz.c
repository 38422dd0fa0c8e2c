#include "image/exif.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    Orientation orientation = {0};
    exif_read_orientation(bytes, count, &orientation);
    return 0;
}
