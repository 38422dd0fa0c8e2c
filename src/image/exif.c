#include "image/exif.h"

#include <glib.h>
#include <libexif/exif-data.h>
#include <string.h>

void exif_read_orientation(const uint8_t *bytes, size_t count, int *orientation)
{
    static const guint8 label[] = "Exif\0";
    g_autoptr(GByteArray) labelled = g_byte_array_new();
    if (count < sizeof label || memcmp(bytes, label, sizeof label) != 0)
        g_byte_array_append(labelled, label, sizeof label);
    g_byte_array_append(labelled, bytes, (guint)MIN(count, UINT16_MAX));

    ExifData *data = exif_data_new();
    exif_data_unset_option(data, EXIF_DATA_OPTION_FOLLOW_SPECIFICATION); /* it adds defaults */
    exif_data_load_data(data, labelled->data, labelled->len);
    const ExifEntry *entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    const ExifByteOrder order = exif_data_get_byte_order(data);
    if (entry && entry->size >= 4 && entry->format == EXIF_FORMAT_LONG)
        *orientation = (int)exif_get_long(entry->data, order);
    else if (entry && entry->size >= 2)
        *orientation = exif_get_short(entry->data, order);
    exif_data_unref(data);
}
