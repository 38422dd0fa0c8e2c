#include "support/image_files.h"
#include "support/process.h"
#include "support/test.h"
#include "ui/terminal/pixel_screen.h"

#include <stdlib.h>

static const Rect whole = {2, 1, 8, 4};
static const Rect dialog = {6, 3, 8, 3}; /* over the card's last quarter */
static PixelScreen screen;
static Bitmap *bitmap;

static void make_bitmap(PixelSize cell)
{
    Image image;
    ck_assert(image_load(&image, card_as_jpeg("card.jpg", (JpegKind){.width = 96, .height = 96}),
                         NULL, NULL));
    bitmap = bitmap_from_image(&image, whole.width, whole.height, cell);
    image_free(&image);
}

static const char *show(GraphicsMode mode, bool covered)
{
    Canvas canvas = {0};
    canvas_reset(&canvas, 20, 8, false);
    canvas_bitmap(&canvas, whole, bitmap, 0, 0);
    canvas_text(&canvas, 0, 7, (Style){COLOR(0x102030, ANSI_RED), COLOR_NONE, STYLE_BOLD}, "ok");
    if (covered)
        canvas_fill(&canvas, dialog, ' ', STYLE_PLAIN);
    GString *out = g_string_new(NULL);
    pixel_screen_show(&screen, &canvas, &(Look){.theme = &themes[0], .depth = DEPTH_TRUE}, mode,
                      out);
    canvas_free(&canvas);
    return until_test_ends(g_string_free(out, false));
}

START_TEST(blanks_wipe_a_sixel_under_a_dialog_and_only_that_part_comes_back)
{
    make_bitmap((PixelSize){8, 16});
    const char *first = show(GRAPHICS_SIXEL, false);
    ck_assert_contains(first, "\033[8;1H\033[0;1;38;2;16;32;48mok\033[m");
    ck_assert_contains(first, "\033[2;3H\033P");
    ck_assert_str_eq(show(GRAPHICS_SIXEL, false), "");
    ck_assert_str_eq(show(GRAPHICS_SIXEL, true), "\033[4;7H    \033[5;7H    \033[m");
    const char *after = show(GRAPHICS_SIXEL, false);
    ck_assert_int_eq(count_of(after, "\033P"), 1);
    ck_assert_contains(after, "\033[4;7H\033P");
    ck_assert_contains(after, "\"1;1;32;32#");
}
END_TEST

START_TEST(kitty_keeps_only_the_parts_beside_a_dialog)
{
    make_bitmap((PixelSize){8, 16});
    ck_assert_contains(show(GRAPHICS_KITTY, false), "p=1,x=0,y=0,w=64,h=64,c=8,r=4");
    ck_assert_str_eq(show(GRAPHICS_KITTY, true),
                     "\033_Ga=d,d=i,q=2,i=1,p=1\033\\"
                     "\033[2;3H\033_Ga=p,q=2,C=1,i=1,p=2,x=0,y=0,w=64,h=32,c=8,r=2\033\\"
                     "\033[4;3H\033_Ga=p,q=2,C=1,i=1,p=3,x=0,y=32,w=32,h=32,c=4,r=2\033\\");
    ck_assert_str_eq(show(GRAPHICS_KITTY, false),
                     "\033[4;7H\033_Ga=p,q=2,C=1,i=1,p=4,x=32,y=32,w=32,h=32,c=4,r=2\033\\");
}
END_TEST

START_TEST(a_sixel_too_wide_for_xterm_goes_in_parts)
{
    make_bitmap((PixelSize){150, 6});
    const char *sent = show(GRAPHICS_SIXEL, false);
    ck_assert_contains(sent, "\"1;1;900;24#");
    ck_assert_contains(sent, "\"1;1;300;24#");
}
END_TEST

START_TEST(another_decoder_reads_the_sixel_as_the_picture)
{
    const PixelSize cells[] = {{9, 19}, {20, 40}};
    make_bitmap(cells[_i]);
    const char *path = scratch_file("a.six", strstr(show(GRAPHICS_SIXEL, false), "\033P"));
    ck_assert_int_eq(run_command(WORDS("convert", path, scratch_path("a.png"))).status, 0);
    Image image;
    ck_assert(image_load(&image, scratch_path("a.png"), NULL, NULL));
    ck_assert_int_eq(image.width, whole.width * cells[_i].width);
    ck_assert_int_eq(image.height, whole.height * cells[_i].height);
    for (int corner = 0; corner < 4; corner++) {
        const Pixel pixel = image.pixels[corner / 2 * (image.height - 1) * image.width +
                                         corner % 2 * (image.width - 1)];
        const Pixel wanted = card_colours[corner];
        ck_assert_int_le(abs(pixel.red - wanted.red) + abs(pixel.green - wanted.green) +
                             abs(pixel.blue - wanted.blue),
                         30);
    }
    image_free(&image);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, blanks_wipe_a_sixel_under_a_dialog_and_only_that_part_comes_back);
    tcase_add_test(tests, kitty_keeps_only_the_parts_beside_a_dialog);
    tcase_add_test(tests, a_sixel_too_wide_for_xterm_goes_in_parts);
    tcase_add_loop_test(tests, another_decoder_reads_the_sixel_as_the_picture, 0, 2);
}
