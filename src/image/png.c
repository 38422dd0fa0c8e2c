/* PNG, a row at a time, where gdk-pixbuf would hold all of it. libpng reports a failure by jumping
 * back to guarded_read. */
#include "base/translate.h"
#include "image/decoding.h"
#include "image/exif.h"

#include <png.h>

static void fail(png_structp png, const char *message)
{
    const Decoding *decoding = png_get_error_ptr(png);
    if (decoding_cancelled(decoding))
        error_set(decoding->error, IMAGE_CANCELLED);
    else if (feof(decoding->stream))
        error_set(decoding->error, IMAGE_CUT_OFF);
    else
        error_set(decoding->error, IMAGE_DAMAGED, message);
    png_longjmp(png, 1);
}

/* Warnings are about extras such as colour profiles, and libpng would print them. */
static void ignore_warning(png_structp png, const char *message)
{
    (void)png, (void)message;
}

static void ask_for_rgba(png_structp png, png_infop info)
{
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB); /* converts from the file's gamma */
    png_read_update_info(png, info);
}

static void read_rows(png_structp png, Decoding *decoding, int first_x, int step_x, int first_y,
                      int step_y)
{
    Reducer *reducer = &decoding->reducer;
    if (first_x >= reducer->source_width)
        return;
    for (int y = first_y; y < reducer->source_height; y += step_y) {
        if (decoding_cancelled(decoding))
            png_error(png, IMAGE_CANCELLED);
        png_read_row(png, reducer->row, NULL);
        reducer_add_row(reducer, y, first_x, step_x);
    }
}

static bool read_picture(png_structp png, png_infop info, Decoding *decoding)
{
    png_init_io(png, decoding->stream);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* ours give a better message */
    /* Of the chunks that hold no pixels, only these matter; compressed text can be enormous. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT, (png_const_bytep) "eXIf\0gAMA",
                                2);
    png_read_info(png, info);
    const uint32_t width = png_get_image_width(png, info);
    const uint32_t height = png_get_image_height(png, info);
    if (!decoding_accepts_size(decoding, width, height))
        return false;
    ask_for_rgba(png, info);
    reducer_start(&decoding->reducer, (int)width, (int)height, decoding->side);

    /* libpng would need the whole picture in memory to merge the passes; the reducer does not. */
    if (png_get_interlace_type(png, info) == PNG_INTERLACE_NONE)
        read_rows(png, decoding, 0, 1, 0, 1);
    else
        for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
            read_rows(png, decoding, PNG_PASS_START_COL(pass), PNG_PASS_COL_OFFSET(pass),
                      PNG_PASS_START_ROW(pass), PNG_PASS_ROW_OFFSET(pass));
    return true;
}

/* The orientation may follow the pixels. A file that ends somewhere after them is whole enough. */
static void read_orientation(png_structp png, png_infop info, Decoding *decoding)
{
    if (!setjmp(png_jmpbuf(png)))
        png_read_end(png, info);
    png_bytep exif = NULL;
    png_uint_32 exif_size = 0;
    if (png_get_eXIf_1(png, info, &exif_size, &exif))
        exif_read_orientation(exif, exif_size, &decoding->orientation);
}

static bool guarded_read(png_structp png, png_infop info, Decoding *decoding)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    return read_picture(png, info, decoding);
}

bool image_decode_png(Decoding *decoding)
{
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, decoding, fail, ignore_warning);
    png_infop info = png_create_info_struct(png);
    const bool done = info ? guarded_read(png, info, decoding)
                           : error_set(decoding->error, IMAGE_DAMAGED, _("libpng did not start"));
    if (done)
        read_orientation(png, info, decoding);
    png_destroy_read_struct(&png, &info, NULL);
    return done;
}
