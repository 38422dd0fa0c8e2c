#include "support/image_files.h"

#include "support/test.h"

#include <glib.h>
#include <jpeglib.h>
#include <png.h>

const Pixel card_colours[4] = {{220, 20, 20}, {20, 180, 20}, {20, 20, 200}, {240, 240, 40}};

enum { EXIF_LABEL = 6, EXIF_SIZE = EXIF_LABEL + 8 + 2 + 2 * 12 + 4 };

static CardQuarter quarter_at(int x, int y, int width, int height)
{
    return (CardQuarter)(2 * (2 * y >= height) + (2 * x >= width));
}

/* A directory of two tags, of which the orientation is the second. */
static uint8_t *exif_with(int orientation, bool big_endian)
{
    static const char little[EXIF_SIZE] = "Exif\0\0II*\0\x08\0\0\0\x02\0"
                                          "\x00\x01\x03\0\x01\0\0\0\x07\0\0\0"
                                          "\x12\x01\x03\0\x01\0\0\0";
    static const char big[EXIF_SIZE] = "Exif\0\0MM\0*\0\0\0\x08\0\x02"
                                       "\x01\x00\0\x03\0\0\0\x01\0\x07\0\0"
                                       "\x01\x12\0\x03\0\0\0\x01";
    uint8_t *exif = until_test_ends(g_memdup2(big_endian ? big : little, EXIF_SIZE));
    exif[EXIF_SIZE - 8 + big_endian] = (uint8_t)orientation;
    return exif;
}

/* Samples of under 8 bits take a byte each, for libpng to pack. */
static uint8_t *add_sample(uint8_t *out, int value, int depth)
{
    if (depth == 16)
        *out++ = (uint8_t)value;
    *out++ = (uint8_t)(depth < 8 ? value >> (8 - depth) : value);
    return out;
}

static uint8_t *add_png_pixel(uint8_t *out, CardQuarter quarter, const PngKind *kind)
{
    const Pixel colour = card_colours[quarter];
    if (kind->colour_type == PNG_COLOR_TYPE_PALETTE) {
        *out++ = (uint8_t)quarter;
    } else if (kind->colour_type & PNG_COLOR_MASK_COLOR) {
        out = add_sample(out, colour.red, kind->depth);
        out = add_sample(out, colour.green, kind->depth);
        out = add_sample(out, colour.blue, kind->depth);
    } else {
        out = add_sample(out, pixel_brightness(colour), kind->depth);
    }
    if (kind->colour_type & PNG_COLOR_MASK_ALPHA)
        out = add_sample(out, kind->clear_yellow && quarter == CARD_YELLOW ? 0 : 255, kind->depth);
    return out;
}

static void describe_png(png_structp png, png_infop info, const PngKind *kind)
{
    png_set_IHDR(png, info, (png_uint_32)kind->width, (png_uint_32)kind->height, kind->depth,
                 kind->colour_type, kind->interlaced, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    if (kind->colour_type == PNG_COLOR_TYPE_PALETTE)
        png_set_PLTE(png, info, (png_const_colorp)card_colours, 4);
    if (kind->clear_yellow && !(kind->colour_type & PNG_COLOR_MASK_ALPHA)) {
        const Pixel yellow = card_colours[CARD_YELLOW];
        const png_color_16 clear = {.red = yellow.red, .green = yellow.green, .blue = yellow.blue};
        png_set_tRNS(png, info, (png_const_bytep) "\xFF\xFF\xFF\x00", 4, &clear);
    }
    if (kind->orientation)
        png_set_eXIf_1(png, info, EXIF_SIZE - EXIF_LABEL,
                       exif_with(kind->orientation, true) + EXIF_LABEL);
}

const char *card_as_png(const char *name, PngKind kind)
{
    const char *path = scratch_file(name, "");
    FILE *file = fopen(path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    describe_png(png, info, &kind);
    png_write_info(png, info);
    png_set_packing(png);
    uint8_t *row = until_test_ends(g_malloc0_n((size_t)kind.width, 8));
    for (int passes = png_set_interlace_handling(png); passes > 0; passes--)
        for (int y = 0; y < kind.height; y++) {
            uint8_t *out = row;
            for (int x = 0; x < kind.width; x++)
                out = add_png_pixel(out, quarter_at(x, y, kind.width, kind.height), &kind);
            png_write_row(png, row);
        }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    ck_assert_int_eq(fclose(file), 0);
    return path;
}

const char *image_as_png(const char *name, const Image *image)
{
    const char *path = scratch_file(name, "");
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = PNG_FORMAT_RGB};
    ck_assert(png_image_write_to_file(&png, path, false, image->pixels, 0, NULL));
    return path;
}

static void choose_scans(j_compress_ptr jpeg, JpegScans scans)
{
    static const jpeg_scan_info one_a_component[] = {
        {1, {0}, 0, 63, 0, 0}, {1, {1}, 0, 63, 0, 0}, {1, {2}, 0, 63, 0, 0}};
    static const jpeg_scan_info colour_last[] = {{1, {0}, 0, 0, 0, 0},  {1, {0}, 1, 63, 0, 1},
                                                 {1, {0}, 1, 63, 1, 0}, {2, {1, 2}, 0, 0, 0, 0},
                                                 {1, {1}, 1, 63, 0, 0}, {1, {2}, 1, 63, 0, 0}};
    if (scans == SCANS_PROGRESSIVE) {
        jpeg_simple_progression(jpeg);
    } else if (scans == SCANS_ONE_A_COMPONENT) {
        jpeg->scan_info = one_a_component;
        jpeg->num_scans = G_N_ELEMENTS(one_a_component);
    } else if (scans == SCANS_COLOUR_LAST) {
        jpeg->scan_info = colour_last;
        jpeg->num_scans = G_N_ELEMENTS(colour_last);
    }
}

/* Four bytes a pixel. With a fourth of 255 they serve as RGBX and as Adobe's inverted CMYK. */
static uint8_t *jpeg_row(const JpegKind *kind, int y)
{
    uint8_t *row = until_test_ends(g_malloc0_n((size_t)kind->width, 4));
    for (int x = 0; x < kind->width; x++) {
        memcpy(&row[4 * x], &card_colours[quarter_at(x, y, kind->width, kind->height)], 3);
        row[4 * x + 3] = 255;
    }
    return row;
}

const char *card_as_jpeg(const char *name, JpegKind kind)
{
    static const J_COLOR_SPACE spaces[] = {JCS_YCbCr, JCS_GRAYSCALE, JCS_RGB, JCS_CMYK, JCS_YCCK};
    const char *path = scratch_file(name, "");
    FILE *file = fopen(path, "wb");
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, file);
    jpeg.image_width = (JDIMENSION)kind.width;
    jpeg.image_height = (JDIMENSION)kind.height;
    jpeg.input_components = 4;
    jpeg.in_color_space = kind.colours >= STORED_CMYK ? JCS_CMYK : JCS_EXT_RGBX;
    jpeg_set_defaults(&jpeg);
    jpeg_set_colorspace(&jpeg, spaces[kind.colours]);
    jpeg_set_quality(&jpeg, 95, TRUE);
    jpeg.restart_in_rows = kind.restart_markers;
    choose_scans(&jpeg, kind.scans);
    jpeg_start_compress(&jpeg, TRUE);
    if (kind.orientation) {
        static const char xmp[] = "http://ns.adobe.com/xap/1.0/";
        jpeg_write_marker(&jpeg, JPEG_APP0 + 1, exif_with(kind.orientation, kind.big_endian_exif),
                          EXIF_SIZE);
        jpeg_write_marker(&jpeg, JPEG_APP0 + 1, (const JOCTET *)xmp, sizeof xmp);
    }
    uint8_t *rows[] = {jpeg_row(&kind, 0), jpeg_row(&kind, kind.height - 1)};
    for (int y = 0; y < kind.height; y++)
        jpeg_write_scanlines(&jpeg, &rows[2 * y >= kind.height], 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    ck_assert_int_eq(fclose(file), 0);
    return path;
}
