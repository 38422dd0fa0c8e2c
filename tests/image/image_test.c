#include "base/file.h"
#include "base/memory.h"
#include "image/exif.h"
#include "image/image.h"
#include "support/image_files.h"
#include "support/process.h"
#include "support/test.h"

#include <glib.h>
#include <png.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <zlib.h>

static const PngKind png_kinds[] = {
    {40, 24, PNG_COLOR_TYPE_RGB, .depth = 8},
    {40, 24, PNG_COLOR_TYPE_RGB, .depth = 16},
    {41, 23, PNG_COLOR_TYPE_RGB, .depth = 8, .interlaced = true},
    {2, 2, PNG_COLOR_TYPE_RGB, .depth = 8, .interlaced = true},
    {40, 24, PNG_COLOR_TYPE_RGB, .depth = 8, .clear_yellow = true},
    {40, 24, PNG_COLOR_TYPE_RGB_ALPHA, .depth = 8, .clear_yellow = true},
    {40, 24, PNG_COLOR_TYPE_RGB_ALPHA, .depth = 16, .interlaced = true, .clear_yellow = true},
    {40, 24, PNG_COLOR_TYPE_PALETTE, .depth = 8},
    {41, 23, PNG_COLOR_TYPE_PALETTE, .depth = 2, .interlaced = true},
    {40, 24, PNG_COLOR_TYPE_PALETTE, .depth = 4, .clear_yellow = true},
    {40, 24, PNG_COLOR_TYPE_GRAY, .depth = 1},
    {40, 24, PNG_COLOR_TYPE_GRAY, .depth = 4},
    {40, 24, PNG_COLOR_TYPE_GRAY, .depth = 8},
    {40, 24, PNG_COLOR_TYPE_GRAY, .depth = 16},
    {40, 24, PNG_COLOR_TYPE_GRAY_ALPHA, .depth = 8, .clear_yellow = true},
    {1801, 75, PNG_COLOR_TYPE_RGB, .depth = 8},
    {75, 1801, PNG_COLOR_TYPE_RGB_ALPHA, .depth = 8, .interlaced = true, .clear_yellow = true},
};

/* From a side of 3840 the decoder works at an eighth, and keeps only each block's mean. */
static const JpegKind jpeg_kinds[] = {
    {97, 65, STORED_YCC, .scans = SCANS_BASELINE},
    {97, 65, STORED_YCC, .scans = SCANS_PROGRESSIVE},
    {97, 65, STORED_GREY, .scans = SCANS_BASELINE},
    {97, 65, STORED_GREY, .scans = SCANS_PROGRESSIVE},
    {97, 65, STORED_RGB, .scans = SCANS_BASELINE},
    {97, 65, STORED_CMYK, .scans = SCANS_BASELINE},
    {97, 65, STORED_YCCK, .scans = SCANS_PROGRESSIVE},
    {2000, 160, STORED_YCC, .scans = SCANS_PROGRESSIVE},
    {6001, 203, STORED_YCC, .scans = SCANS_BASELINE, .restart_markers = true},
    {6001, 203, STORED_YCC, .scans = SCANS_PROGRESSIVE},
    {203, 6001, STORED_YCC, .scans = SCANS_PROGRESSIVE, .restart_markers = true},
    {6001, 203, STORED_YCC, .scans = SCANS_ONE_A_COMPONENT},
    {6001, 203, STORED_YCC, .scans = SCANS_COLOUR_LAST},
    {6001, 203, STORED_GREY, .scans = SCANS_PROGRESSIVE},
    {6001, 203, STORED_CMYK, .scans = SCANS_PROGRESSIVE},
};

/* The quarters as they are to be seen, for each EXIF value from 1. */
static const CardQuarter upright_cards[8][4] = {
    {CARD_RED, CARD_GREEN, CARD_BLUE, CARD_YELLOW}, {CARD_GREEN, CARD_RED, CARD_YELLOW, CARD_BLUE},
    {CARD_YELLOW, CARD_BLUE, CARD_GREEN, CARD_RED}, {CARD_BLUE, CARD_YELLOW, CARD_RED, CARD_GREEN},
    {CARD_RED, CARD_BLUE, CARD_GREEN, CARD_YELLOW}, {CARD_BLUE, CARD_RED, CARD_YELLOW, CARD_GREEN},
    {CARD_YELLOW, CARD_GREEN, CARD_BLUE, CARD_RED}, {CARD_GREEN, CARD_YELLOW, CARD_RED, CARD_BLUE},
};

static Image loaded(const char *path)
{
    Image image;
    Error error = {""};
    ck_assert_msg(image_load(&image, path, NULL, &error), "%s", error.message);
    until_test_ends(image.pixels);
    return image;
}

static void assert_refused(const char *path, const char *cause)
{
    Image image = {0};
    Error error;
    ck_assert(!image_load(&image, path, NULL, &error));
    ck_assert_contains(error.message, path);
    ck_assert_contains(error.message, cause);
    ck_assert_ptr_null(image.pixels);
}

static Pixel grey(int shade)
{
    return (Pixel){(uint8_t)shade, (uint8_t)shade, (uint8_t)shade};
}

/* Checks the outer half of the quarter each way, away from where the colours blend. */
static void assert_quarter(const Image *image, int quarter, Pixel expected, int tolerance)
{
    int worst = 0;
    for (int down = 0; down <= (image->height - 1) / 4; down++)
        for (int across = 0; across <= (image->width - 1) / 4; across++) {
            const int x = quarter % 2 ? image->width - 1 - across : across;
            const int y = quarter / 2 ? image->height - 1 - down : down;
            const Pixel pixel = image->pixels[y * image->width + x];
            const int difference = abs(pixel.red - expected.red) +
                                   abs(pixel.green - expected.green) +
                                   abs(pixel.blue - expected.blue);
            worst = difference > worst ? difference : worst;
        }
    ck_assert_msg(worst <= tolerance, "quarter %d is out by %d", quarter, worst);
}

static void assert_shape(const Image *image, int width, int height)
{
    ck_assert_int_le(image->width, IMAGE_KEPT_SIDE);
    ck_assert_int_le(image->height, IMAGE_KEPT_SIDE);
    ck_assert_int_le(abs(image->width * height - image->height * width), width + height);
}

static Text bytes_of(const char *path)
{
    Text bytes = {0};
    ck_assert(file_read(path, MEBIBYTES(8), &bytes, NULL));
    until_test_ends(bytes.bytes);
    return bytes;
}

START_TEST(each_kind_of_png_gives_its_pixels)
{
    const PngKind kind = png_kinds[_i];
    const Image image = loaded(card_as_png("card.png", kind));
    assert_shape(&image, kind.width, kind.height);
    for (int quarter = 0; quarter < 4; quarter++) {
        Pixel expected = card_colours[quarter];
        if (kind.clear_yellow && quarter == CARD_YELLOW) {
            expected = grey(238);
        } else if (!(kind.colour_type & PNG_COLOR_MASK_COLOR)) {
            const int bits = kind.depth < 8 ? kind.depth : 8;
            expected = grey((pixel_brightness(expected) >> (8 - bits)) * 255 / ((1 << bits) - 1));
        }
        assert_quarter(&image, quarter, expected, 0);
    }
}
END_TEST

START_TEST(a_png_in_linear_light_is_not_too_dark)
{
    const uint16_t fifth_of_white[4] = {13107, 13107, 13107, 13107};
    png_image png = {
        .version = PNG_IMAGE_VERSION, .width = 2, .height = 2, .format = PNG_FORMAT_LINEAR_Y};
    const char *path = scratch_file("linear.png", "");
    ck_assert(png_image_write_to_file(&png, path, false, fifth_of_white, 0, NULL));
    const Image image = loaded(path);
    assert_quarter(&image, 0, grey(123), 6);
}
END_TEST

START_TEST(each_kind_of_jpeg_gives_its_pixels)
{
    const JpegKind kind = jpeg_kinds[_i];
    const Image image = loaded(card_as_jpeg("card.jpg", kind));
    assert_shape(&image, kind.width, kind.height);
    for (int quarter = 0; quarter < 4; quarter++) {
        const Pixel colour = card_colours[quarter];
        assert_quarter(&image, quarter,
                       kind.colours == STORED_GREY ? grey(pixel_brightness(colour)) : colour, 8);
    }
}
END_TEST

START_TEST(exif_turns_the_picture_upright)
{
    const char *paths[] = {
        card_as_jpeg("little.jpg", (JpegKind){96, 64, .orientation = _i}),
        card_as_jpeg("big.jpg", (JpegKind){96, 64, .orientation = _i, .big_endian_exif = true}),
        card_as_png("card.png", (PngKind){96, 64, PNG_COLOR_TYPE_RGB, 8, .orientation = _i}),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        const Image image = loaded(paths[i]);
        ck_assert_int_eq(image.width, _i <= 4 ? 96 : 64);
        ck_assert_int_eq(image.height, _i <= 4 ? 64 : 96);
        for (int quarter = 0; quarter < 4; quarter++)
            assert_quarter(&image, quarter, card_colours[upright_cards[_i - 1][quarter]], 8);
    }
}
END_TEST

START_TEST(senseless_exif_is_ignored)
{
    const Image image = loaded(card_as_jpeg("card.jpg", (JpegKind){96, 64, .orientation = 9}));
    assert_quarter(&image, 0, card_colours[CARD_RED], 8);
    int orientation = 0;
    exif_read_orientation((const uint8_t *)"II*\0\xFF\xFF\xFF\xFF", 8, &orientation);
    exif_read_orientation((const uint8_t *)"MM\0*\0\0\0\x08\xFF\xFF\x01\x12", 12, &orientation);
    ck_assert_int_eq(orientation, 0);
}
END_TEST

START_TEST(a_bright_subject_gets_a_dark_backdrop)
{
    const uint8_t white_then_clear[] = {255, 255, 255, 255, 255, 255, 255, 0};
    png_image png = {.version = PNG_IMAGE_VERSION, .width = 2, .height = 1};
    png.format = PNG_FORMAT_RGBA;
    const char *path = scratch_path("logo.png");
    ck_assert(png_image_write_to_file(&png, path, false, white_then_clear, 0, NULL));
    const Image image = loaded(path);
    ck_assert_int_eq(image.pixels[0].red, 255);
    ck_assert_int_lt(image.pixels[1].red, 64);
}
END_TEST

START_TEST(the_content_tells_the_format_and_the_name_is_only_a_name)
{
    const char *names[] = {"-rf", "really a jpeg.png", "http:/x/%s%n \xE2\x98\x83\xFF.JPG"};
    ck_assert_int_eq(loaded(card_as_jpeg(names[_i], jpeg_kinds[0])).width, 97);
}
END_TEST

START_TEST(whatever_follows_the_picture_is_ignored)
{
    const Text bytes =
        bytes_of(_i ? card_as_jpeg("a", jpeg_kinds[9]) : card_as_png("a", png_kinds[0]));
    Text longer = {0};
    text_add_bytes(&longer, bytes.bytes, bytes.length);
    text_add(&longer, "a phone's video clip");
    const Image image = loaded(scratch_bytes("longer", longer.bytes, longer.length));
    assert_quarter(&image, 3, card_colours[CARD_YELLOW], 8);
    text_free(&longer);
}
END_TEST

static void assert_refused_wherever_cut(const char *path, size_t end_marker)
{
    const Text bytes = bytes_of(path);
    const Image whole = loaded(path);
    for (size_t lost = 1; lost <= end_marker; lost++) {
        const Image image = loaded(scratch_bytes("unmarked", bytes.bytes, bytes.length - lost));
        assert_quarter(&image, 0, whole.pixels[0], 8);
        assert_quarter(&image, 3, whole.pixels[whole.width * whole.height - 1], 8);
    }
    for (size_t length = bytes.length - end_marker - 2; length > 12; length = length * 4 / 5)
        assert_refused(scratch_bytes("cut", bytes.bytes, length), "cut off");
}

START_TEST(a_cut_off_png_is_refused)
{
    assert_refused_wherever_cut(card_as_png("whole", png_kinds[_i]), 12);
}
END_TEST

START_TEST(a_cut_off_jpeg_is_refused)
{
    assert_refused_wherever_cut(card_as_jpeg("whole", jpeg_kinds[_i]), 2);
}
END_TEST

START_TEST(damage_in_the_middle_is_refused)
{
    const Text png = bytes_of(card_as_png("a.png", png_kinds[0]));
    png.bytes[png.length - 24] ^= 0x55;
    assert_refused(scratch_bytes("b.png", png.bytes, png.length), "cannot be decoded");
    const Text jpeg = bytes_of(card_as_jpeg("a.jpg", (JpegKind){.width = 400, .height = 400}));
    memcpy(jpeg.bytes + jpeg.length / 2, "\xFF\xD9", 2);
    assert_refused(scratch_bytes("b.jpg", jpeg.bytes, jpeg.length), "cannot be decoded");
}
END_TEST

static const char *png_that_claims(uint32_t width, uint32_t height)
{
    const Text png = bytes_of(card_as_png("a.png", png_kinds[0]));
    png_bytep header = (png_bytep)png.bytes + 12;
    png_save_uint_32(header + 4, width);
    png_save_uint_32(header + 8, height);
    png_save_uint_32(header + 17, (png_uint_32)crc32(0, header, 17));
    return scratch_bytes("huge.png", png.bytes, png.length);
}

START_TEST(an_oversized_picture_is_refused_from_its_header)
{
    assert_refused(png_that_claims(20000, 10001), "20000x10001, over the limit of 200 megapixels");
    assert_refused(png_that_claims(0x7FFFFFFF, 0x7FFFFFFF), "200 megapixels");
    assert_refused(png_that_claims(1000001, 1), "1000000 pixels a side");
    assert_refused(png_that_claims(20000, 10000), "cannot be decoded");

    const Text jpeg = bytes_of(card_as_jpeg("a.jpg", jpeg_kinds[0]));
    char *frame = jpeg.bytes;
    while (memcmp(frame, "\xFF\xC0", 2) != 0)
        frame++;
    memcpy(frame + 5, "\xEA\x60\xEA\x60", 4);
    assert_refused(scratch_bytes("huge.jpg", jpeg.bytes, jpeg.length), "60000x60000, over");
}
END_TEST

START_TEST(other_things_are_refused_with_the_cause)
{
    assert_refused(scratch_file("a.png", "<svg/>"), "not a JPEG, PNG, HEIC");
    assert_refused(scratch_file("b.png", ""), "empty");
    assert_refused(scratch_path("missing.png"), "No such file");
    assert_refused("src", "a folder");
    ck_assert_int_eq(mkfifo(scratch_path("pipe"), 0600), 0);
    assert_refused(scratch_path("pipe"), "a pipe");
}
END_TEST

START_TEST(loading_can_be_cancelled)
{
    const char *path = _i ? card_as_jpeg("a", jpeg_kinds[_i]) : card_as_png("a", png_kinds[0]);
    Budget budget;
    budget_start(&budget, BUDGET_WALL_TIME, 0, 0);
    budget_cancel(&budget);
    Image image;
    Error error;
    ck_assert(!image_load(&image, path, &budget, &error));
    ck_assert_contains(error.message, "cancelled");
}
END_TEST

START_TEST(a_jpeg_that_ends_between_two_scans_is_cut_off)
{
    const Text bytes = bytes_of(card_as_jpeg("whole", jpeg_kinds[_i]));
    for (size_t i = 0; i + 1 < bytes.length; i++)
        if (!memcmp(bytes.bytes + i, "\xFF\xDA", 2) || !memcmp(bytes.bytes + i, "\xFF\xC4", 2))
            assert_refused(scratch_bytes("cut", bytes.bytes, i), "cut off");
}
END_TEST

/* As ImageMagick writes them: the file's name, and an option with its value. */
static const struct {
    const char *name, *option, *value;
    bool clear_yellow;
} other_kinds[] = {
    {"a.heic", "-quality", "90", false},
    {"a.avif", "-quality", "90", false},
    {"a.webp", "-quality", "95", false},
    {"a.gif", "-interlace", "none", false},
    {"a.bmp", "-type", "TrueColor", false},
    {"a.tiff", "-compress", "lzw", false},
    {"a.webp", "-define", "webp:lossless=true", true},
    {"a.gif", "-interlace", "line", true},
    {"a.bmp", "-type", "Palette", false},
    {"a.tiff", "-colorspace", "CMYK", false},
    {"a.tiff", "-depth", "16", true},
    {"a.tiff", "-define", "tiff:endian=msb", false},
};

static const char *converted(const char *source, const char *option, const char *value,
                             const char *name)
{
    const char *path = scratch_path(name);
    const Outcome outcome = run_command(WORDS("convert", source, option, value, path));
    ck_assert_msg(outcome.status == 0, "%s", outcome.err);
    return path;
}

static const char *card_as_other(int kind)
{
    const PngKind png = {128, 64, PNG_COLOR_TYPE_RGB, 8,
                         .clear_yellow = other_kinds[kind].clear_yellow};
    return converted(card_as_png("card.png", png), other_kinds[kind].option,
                     other_kinds[kind].value, other_kinds[kind].name);
}

START_TEST(each_other_format_gives_its_pixels)
{
    const Image image = loaded(card_as_other(_i));
    ck_assert_int_eq(image.width, 128);
    ck_assert_int_eq(image.height, 64);
    for (int quarter = 0; quarter < 4; quarter++) {
        const bool clear = other_kinds[_i].clear_yellow && quarter == CARD_YELLOW;
        assert_quarter(&image, quarter, clear ? grey(238) : card_colours[quarter], 60);
    }
}
END_TEST

START_TEST(each_other_format_is_refused_when_cut_off)
{
    const Text bytes = bytes_of(card_as_other(_i));
    for (size_t length = bytes.length * 2 / 3; length > 12; length = length * 4 / 5)
        assert_refused(scratch_bytes("cut", bytes.bytes, length), "cut off");
}
END_TEST

START_TEST(a_gif_needs_no_end_marker)
{
    const Text bytes = bytes_of(card_as_other(3));
    const Image image = loaded(scratch_bytes("unmarked", bytes.bytes, bytes.length - 1));
    assert_quarter(&image, 3, card_colours[CARD_YELLOW], 8);
}
END_TEST

START_TEST(tiff_and_webp_are_turned_upright)
{
    const char *jpeg = card_as_jpeg("card.jpg", (JpegKind){96, 64, .orientation = _i});
    const char *paths[] = {converted(jpeg, "-compress", "lzw", "a.tiff"),
                           converted(jpeg, "-quality", "95", "a.webp")};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        const Image image = loaded(paths[i]);
        ck_assert_int_eq(image.width, _i <= 4 ? 96 : 64);
        for (int quarter = 0; quarter < 4; quarter++)
            assert_quarter(&image, quarter, card_colours[upright_cards[_i - 1][quarter]], 30);
    }
}
END_TEST

/* A phone writes the turn twice: in an irot box, which counts, and in EXIF, which must not. The
 * box takes the place of the optional pixi, so that no offset changes. */
START_TEST(heic_and_avif_are_turned_upright_once)
{
    static const int orientations[] = {1, 8, 3, 6}; /* by quarter turns anticlockwise */
    const int orientation = orientations[_i % 4];
    const char *jpeg = card_as_jpeg("card.jpg", (JpegKind){128, 64, .orientation = orientation});
    const Text bytes = bytes_of(converted(jpeg, "-quality", "90", _i < 4 ? "a.heic" : "a.avif"));
    char *box = bytes.bytes;
    while (memcmp(box, "pixi", 4) != 0)
        ck_assert(++box + 5 < bytes.bytes + bytes.length);
    memcpy(box, (const char[]){'i', 'r', 'o', 't', (char)(_i % 4)}, 5);
    const Image image = loaded(scratch_bytes("turned", bytes.bytes, bytes.length));
    ck_assert_int_eq(image.width, _i % 2 ? 64 : 128);
    for (int quarter = 0; quarter < 4; quarter++)
        assert_quarter(&image, quarter, card_colours[upright_cards[orientation - 1][quarter]], 60);
}
END_TEST

START_TEST(an_oversized_bmp_is_refused_from_its_header)
{
    const Text bytes = bytes_of(card_as_other(4));
    memcpy(bytes.bytes + 18, "\x20\x4E\0\0\x20\x4E\0\0", 8);
    assert_refused(scratch_bytes("huge.bmp", bytes.bytes, bytes.length), "20000x20000, over");
}
END_TEST

START_TEST(a_missing_loader_is_named_with_its_package)
{
    const char *heic = card_as_other(0), *webp = card_as_other(2);
    setenv("GDK_PIXBUF_MODULE_FILE", scratch_file("no-loaders", ""), true);
    assert_refused(heic,
                   "HEIC pictures need a loader for gdk-pixbuf: install the package heif-gdk");
    assert_refused(webp,
                   "WebP pictures need a loader for gdk-pixbuf: install the package webp-pix");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_jpeg_that_ends_between_two_scans_is_cut_off, 0,
                        G_N_ELEMENTS(jpeg_kinds));
    tcase_add_loop_test(tests, each_other_format_gives_its_pixels, 0, G_N_ELEMENTS(other_kinds));
    tcase_add_loop_test(tests, each_other_format_is_refused_when_cut_off, 0,
                        G_N_ELEMENTS(other_kinds));
    tcase_add_test(tests, a_gif_needs_no_end_marker);
    tcase_add_loop_test(tests, tiff_and_webp_are_turned_upright, 1, 9);
    tcase_add_loop_test(tests, heic_and_avif_are_turned_upright_once, 0, 8);
    tcase_add_test(tests, an_oversized_bmp_is_refused_from_its_header);
    tcase_add_test(tests, a_missing_loader_is_named_with_its_package);
    tcase_add_loop_test(tests, each_kind_of_png_gives_its_pixels, 0, G_N_ELEMENTS(png_kinds));
    tcase_add_loop_test(tests, each_kind_of_jpeg_gives_its_pixels, 0, G_N_ELEMENTS(jpeg_kinds));
    tcase_add_loop_test(tests, exif_turns_the_picture_upright, 1, 9);
    tcase_add_test(tests, a_png_in_linear_light_is_not_too_dark);
    tcase_add_test(tests, senseless_exif_is_ignored);
    tcase_add_test(tests, a_bright_subject_gets_a_dark_backdrop);
    tcase_add_loop_test(tests, the_content_tells_the_format_and_the_name_is_only_a_name, 0, 3);
    tcase_add_loop_test(tests, whatever_follows_the_picture_is_ignored, 0, 2);
    tcase_add_loop_test(tests, a_cut_off_png_is_refused, 0, 3);
    tcase_add_loop_test(tests, a_cut_off_jpeg_is_refused, 0, G_N_ELEMENTS(jpeg_kinds));
    tcase_add_test(tests, damage_in_the_middle_is_refused);
    tcase_add_test(tests, an_oversized_picture_is_refused_from_its_header);
    tcase_add_test(tests, other_things_are_refused_with_the_cause);
    tcase_add_loop_test(tests, loading_can_be_cancelled, 0, 3);
}
