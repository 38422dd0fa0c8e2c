/* Writes a test card as each kind of PNG and JPEG. The card has four quarters: red and green
 * above, blue and yellow below. In a grey file each has that colour's brightness. */
#ifndef SUPPORT_IMAGE_FILES_H
#define SUPPORT_IMAGE_FILES_H

#include "image/image.h"

#include <stdbool.h>

typedef enum { CARD_RED, CARD_GREEN, CARD_BLUE, CARD_YELLOW } CardQuarter;
extern const Pixel card_colours[4];

typedef struct {
    int width, height;
    int colour_type; /* PNG_COLOR_TYPE_... */
    int depth;
    bool interlaced;
    bool clear_yellow; /* that quarter is transparent, by alpha or by a tRNS chunk */
    int orientation;   /* the EXIF value, or 0 for no EXIF */
} PngKind;

typedef enum { STORED_YCC, STORED_GREY, STORED_RGB, STORED_CMYK, STORED_YCCK } JpegColours;
typedef enum {
    SCANS_BASELINE,
    SCANS_PROGRESSIVE,
    SCANS_ONE_A_COMPONENT,
    SCANS_COLOUR_LAST /* progressive, with the brightness complete before any colour */
} JpegScans;

typedef struct {
    int width, height;
    JpegColours colours;
    JpegScans scans;
    int orientation;
    bool big_endian_exif;
    bool restart_markers;
} JpegKind;

/* Each returns the path of a scratch file of that name. */
const char *card_as_png(const char *name, PngKind kind);
const char *card_as_jpeg(const char *name, JpegKind kind);
/* Any pixels, as an ordinary PNG. */
const char *image_as_png(const char *name, const Image *image);

#endif
