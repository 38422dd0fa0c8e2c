#include "image/exif.h"

#include <glib.h>
#include <string.h>

enum { ORIENTATION_TAG = 0x0112, TYPE_LONG = 4, ENTRY_SIZE = 12 };

/* The tag's values, from 1. */
static const Orientation orientations[] = {
    {false, false, false}, {true, false, false}, {true, true, false}, {false, true, false},
    {false, false, true},  {false, true, true},  {true, true, true},  {true, false, true},
};

typedef struct {
    const uint8_t *bytes;
    size_t count;
    bool big_endian;
} Tiff;

/* 0 past the end. */
static uint32_t number_at(const Tiff *tiff, uint64_t offset, unsigned size)
{
    if (offset + size > tiff->count)
        return 0;
    uint32_t number = 0;
    for (unsigned i = 0; i < size; i++)
        number = number << 8 | tiff->bytes[offset + (tiff->big_endian ? i : size - 1 - i)];
    return number;
}

static uint32_t orientation_value(const Tiff *tiff)
{
    const uint64_t directory = number_at(tiff, 4, 4);
    const uint32_t entries = number_at(tiff, directory, 2);
    for (uint64_t i = 0; i < entries; i++) {
        const uint64_t entry = directory + 2 + i * ENTRY_SIZE;
        if (number_at(tiff, entry, 2) == ORIENTATION_TAG)
            return number_at(tiff, entry + 8, number_at(tiff, entry + 2, 2) == TYPE_LONG ? 4 : 2);
    }
    return 0;
}

void exif_read_orientation(const uint8_t *bytes, size_t count, Orientation *orientation)
{
    static const char label[] = "Exif\0";
    const size_t skipped =
        count >= sizeof label && memcmp(bytes, label, sizeof label) == 0 ? sizeof label : 0;
    Tiff tiff = {bytes + skipped, count - skipped, false};
    if (tiff.count < 8)
        return;
    tiff.big_endian = memcmp(tiff.bytes, "MM\0*", 4) == 0;
    if (!tiff.big_endian && memcmp(tiff.bytes, "II*\0", 4) != 0)
        return;
    const uint32_t value = orientation_value(&tiff);
    if (value >= 1 && value <= G_N_ELEMENTS(orientations))
        *orientation = orientations[value - 1];
}
