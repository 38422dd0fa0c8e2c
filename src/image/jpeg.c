/* JPEG, reduced by the decoder itself. gdk-pixbuf would hide libjpeg's warnings, which alone tell
 * a lost end marker from lost pixels. libjpeg reports a failure by jumping back to guarded_read. */
#include "base/translate.h"
#include "image/decoding.h"
#include "image/exif.h"
#include "image/jpeg_means.h"

#include <glib.h>
#include <jerror.h>
#include <setjmp.h>

enum {
    MEANS_FROM_SIDE = 3840,
    MOST_SCANS = 256, /* encoders write about ten, and each costs a pass over the picture */
    EXIF_MARKER = JPEG_APP0 + 1
};

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf failure;
    Decoding *decoding;
    bool may_drop_detail;
    bool only_means;
    bool ran_out; /* of bytes, before the end marker */
} Reader;

static _Noreturn void give_up(Reader *reader, const char *reason)
{
    error_set(reader->decoding->error, "%s", reason);
    longjmp(reader->failure, 1);
}

static void fail(j_common_ptr jpeg)
{
    Reader *reader = jpeg->client_data;
    if (reader->ran_out)
        give_up(reader, IMAGE_CUT_OFF);
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    error_set(reader->decoding->error, IMAGE_DAMAGED, message);
    longjmp(reader->failure, 1);
}

/* libjpeg only warns of lost pixels, and paints them grey. Other warnings are about quirks. */
static void judge_warning(j_common_ptr jpeg, int level)
{
    (void)level;
    Reader *reader = jpeg->client_data;
    const int code = jpeg->err->msg_code;
    reader->ran_out |= code == JWRN_JPEG_EOF;
    if (reader->ran_out && reader->only_means)
        give_up(reader, IMAGE_CUT_OFF);
    /* A scan that refines dropped coefficients is bound to be misread, and does no harm. */
    const bool scan_is_dropped = reader->only_means && reader->jpeg.Ss > 0;
    if (!scan_is_dropped &&
        (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC))
        fail(jpeg);
}

static void check_progress(j_common_ptr jpeg)
{
    Reader *reader = jpeg->client_data;
    if (decoding_cancelled(reader->decoding))
        give_up(reader, IMAGE_CANCELLED);
    if (reader->jpeg.input_scan_number > MOST_SCANS)
        give_up(reader, _("the picture has more than the limit of 256 scans"));
}

static void choose_output(Reader *reader)
{
    j_decompress_ptr jpeg = &reader->jpeg;
    const unsigned longer_side = (unsigned)MAX((int)jpeg->image_width, (int)jpeg->image_height);
    jpeg->scale_num = 1;
    jpeg->scale_denom = DCTSIZE;
    reader->only_means =
        reader->may_drop_detail && longer_side >= MEANS_FROM_SIDE && jpeg_has_multiple_scans(jpeg);
    const unsigned least_side = (unsigned)reader->decoding->side * 3 / 4;
    while (!reader->only_means && jpeg->scale_denom > 1 &&
           longer_side / jpeg->scale_denom < least_side)
        jpeg->scale_denom /= 2;
    jpeg->out_color_space = jpeg->num_components == 4 ? JCS_CMYK : JCS_EXT_RGBA;
    if (reader->only_means) {
        image_jpeg_keep_only_means(jpeg);
        jpeg->buffered_image = jpeg->progressive_mode;
    }
}

static bool has_all_means(const struct jpeg_decompress_struct *jpeg)
{
    for (int component = 0; component < jpeg->num_components; component++)
        if (jpeg->coef_bits[component][0] < 0)
            return false;
    return true;
}

/* The means come early in a progressive file, so most of it need not be decoded. */
static void read_scans_of_means(j_decompress_ptr jpeg)
{
    int status;
    do {
        check_progress((j_common_ptr)jpeg);
        status = jpeg_consume_input(jpeg);
    } while (status != JPEG_REACHED_EOI && !(status == JPEG_SCAN_COMPLETED && has_all_means(jpeg)));
    jpeg_start_output(jpeg, jpeg->input_scan_number);
}

/* Passes over the remaining scans, only to find out whether the file is cut off. */
static void skip_to_end(j_decompress_ptr jpeg)
{
    if (jpeg_input_complete(jpeg) || jpeg->unread_marker == JPEG_EOI)
        return;
    struct jpeg_source_mgr *source = jpeg->src;
    for (JOCTET previous = 0;; source->fill_input_buffer(jpeg)) {
        check_progress((j_common_ptr)jpeg);
        for (size_t i = 0; i < source->bytes_in_buffer; i++) {
            if (previous == 0xFF && source->next_input_byte[i] == JPEG_EOI)
                return;
            previous = source->next_input_byte[i];
        }
    }
}

/* Adobe's programs, and all that follow them, store the paper left bare rather than the ink. */
static void turn_inks_to_light(uint8_t *pixel, JDIMENSION count, bool adobe)
{
    const int flip = adobe ? 0 : 0xFF;
    for (; count > 0; count--, pixel += 4) {
        for (int ink = 0; ink < 3; ink++)
            pixel[ink] = (uint8_t)((pixel[ink] ^ flip) * (pixel[3] ^ flip) / 0xFF);
        pixel[3] = 0xFF;
    }
}

static bool has_every_scan(const struct jpeg_decompress_struct *jpeg)
{
    for (int component = 0; component < jpeg->num_components; component++) {
        if (!jpeg->comp_info[component].quant_table) /* its first scan sets that */
            return false;
        for (int i = 0; jpeg->progressive_mode && i < DCTSIZE2; i++)
            if (jpeg->coef_bits[component][i] != 0)
                return false;
    }
    return true;
}

static void read_rows(j_decompress_ptr jpeg, Reducer *reducer, int side)
{
    reducer_start(reducer, (int)jpeg->output_width, (int)jpeg->output_height, side);
    for (int y = 0; y < reducer->source_height; y++) {
        jpeg_read_scanlines(jpeg, &reducer->row, 1);
        if (jpeg->out_color_space == JCS_CMYK)
            turn_inks_to_light(reducer->row, jpeg->output_width, jpeg->saw_Adobe_marker);
        reducer_add_row(reducer, y, 0, 1);
    }
}

static bool read_picture(Reader *reader)
{
    j_decompress_ptr jpeg = &reader->jpeg;
    Decoding *decoding = reader->decoding;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &reader->progress;
    jpeg_stdio_src(jpeg, decoding->stream);
    jpeg_save_markers(jpeg, EXIF_MARKER, 0xFFFF);
    jpeg_read_header(jpeg, TRUE);
    if (!decoding_accepts_size(decoding, jpeg->image_width, jpeg->image_height))
        return false;
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next)
        exif_read_orientation(marker->data, marker->data_length, &decoding->orientation);

    choose_output(reader);
    jpeg_start_decompress(jpeg);
    if (jpeg->buffered_image)
        read_scans_of_means(jpeg);
    read_rows(jpeg, &decoding->reducer, decoding->side);
    if (reader->only_means)
        skip_to_end(jpeg);
    return !reader->ran_out || has_every_scan(jpeg) || error_set(decoding->error, IMAGE_CUT_OFF);
}

static bool guarded_read(Reader *reader)
{
    if (setjmp(reader->failure))
        return false;
    return read_picture(reader);
}

static bool decode(Reader *reader)
{
    reader->progress.progress_monitor = check_progress;
    reader->jpeg.err = jpeg_std_error(&reader->errors);
    reader->jpeg.client_data = reader;
    reader->errors.error_exit = fail;
    reader->errors.emit_message = judge_warning;
    const bool done = guarded_read(reader);
    jpeg_destroy_decompress(&reader->jpeg);
    return done;
}

bool image_decode_jpeg(Decoding *decoding)
{
    Reader reader = {.decoding = decoding, .may_drop_detail = true};
    if (decode(&reader))
        return true;
    if (!reader.only_means || !reader.ran_out)
        return false;
    /* Only decoding every scan can tell whether more than the end marker is lost. */
    reducer_free(&decoding->reducer);
    rewind(decoding->stream);
    return decode(&(Reader){.decoding = decoding});
}
