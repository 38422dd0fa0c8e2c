#include "base/file.h"
#include "image/pieces.h"
#include "support/test.h"

#include "base/str.h"
#include <glib.h>
#include <math.h>
#include <stdlib.h>

static const Pixel sky = {95, 175, 255}, red = {255, 0, 0}, white = {255, 255, 255};

static void paint(const Image *image, int left, int top, int width, int height, Pixel colour)
{
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++)
            image->pixels[y * image->width + x] = colour;
}

static Image plain(int width, int height, Pixel colour)
{
    const size_t count = (size_t)width * (size_t)height;
    const Image image = {width, height, until_test_ends(g_new0(Pixel, count))};
    paint(&image, 0, 0, width, height, colour);
    return image;
}

static Cells converted(const Image *image, int columns, int rows, CellStyle style)
{
    const Cells cells = cells_from_image(image, columns, rows, style);
    until_test_ends(cells.cells);
    return cells;
}

static CellStyle style_number(int number)
{
    return (CellStyle){(CellColours)(number / 2), number % 2};
}

START_TEST(colours_come_in_the_terminals_own_terms)
{
    const int32_t reds[] = {-1, 1, 196, 0xFF0000}, blues[] = {-1, 4, 21, 0x0000FF};
    const CellStyle style = style_number(_i);
    const Image image = plain(451, 226, red); /* rows of an odd length */
    paint(&image, 226, 0, 225, 226, (Pixel){0, 0, 255});
    const Cells cells = converted(&image, 16, 4, style);
    for (int y = 0; y < cells.rows; y++) {
        ck_assert_int_eq(cells_at(&cells, 1, y)->paper, reds[style.colours]);
        ck_assert_int_eq(cells_at(&cells, 14, y)->paper, blues[style.colours]);
    }
}
END_TEST

START_TEST(a_photograph_mixes_the_colours_that_the_palette_lacks)
{
    const Image image = plain(64, 64, (Pixel){30, 40, 90}); /* a dusk, whose nearest is a grey */
    for (int i = 0; i < 64 * 64; i += 2)
        image.pixels[i].blue++;
    const Cells cells = converted(&image, 4, 2, (CellStyle){CELLS_256_COLOURS, false});
    const PictureCell *cell = cells_at(&cells, 1, 1);
    ck_assert(cell->code == U'░' || cell->code == U'▒');
    const int navy = 17, first_grey = 232;
    ck_assert(cell->ink == navy || cell->paper == navy);
    ck_assert(cell->ink >= first_grey || cell->paper >= first_grey);
}
END_TEST

START_TEST(a_square_stays_square_whatever_the_space)
{
    const int sizes[][2] = {{60, 15}, {40, 20}, {30, 25}, {72, 12}};
    const Image image = plain(400, 200, sky);
    paint(&image, 160, 60, 80, 80, red);
    const Cells cells = converted(&image, sizes[_i][0], sizes[_i][1], style_number(4));
    int wide = 0, high = 0;
    for (int x = 0; x < cells.columns; x++)
        wide += cells_at(&cells, x, cells.rows / 2)->quarters[0].blue < 128;
    for (int y = 0; y < cells.rows; y++)
        high += cells_at(&cells, cells.columns / 2, y)->quarters[0].blue < 128;
    ck_assert_int_ge(high, 5);
    ck_assert_int_le(abs(wide - 2 * high), 2);
}
END_TEST

START_TEST(any_shape_fits_any_space)
{
    const int sides[] = {1, 2, 37, IMAGE_KEPT_SIDE};
    const Image image = plain(sides[_i / 4], sides[_i % 4], red);
    int columns = 30, rows = 9;
    cells_fit(&image, &columns, &rows);
    ck_assert(columns >= 1 && columns <= 30 && rows >= 1 && rows <= 9);
    ck_assert(columns == 30 || rows == 9);
    const Cells cells = converted(&image, columns, rows, style_number(6));
    ck_assert_int_eq(cells_at(&cells, columns - 1, rows - 1)->paper, 0xFF0000);

    for (int side = 2; side <= 10; side++) {
        const PieceGrid grid = pieces_fit(&image, side, 12 - side, 50, 19);
        ck_assert(grid.columns >= PIECE_LEAST_COLUMNS && grid.columns * grid.across <= 50);
        ck_assert(grid.rows >= 1 && grid.rows * grid.down <= 19);
        uint8_t looks[100];
        pieces_find_looks(&image, side, 12 - side, looks);
        ck_assert_int_eq(looks[side * (12 - side) - 1], 0);
    }
}
END_TEST

START_TEST(a_photograph_loses_little_to_the_grid)
{
    const int shapes[][2] = {{400, 300}, {300, 400}, {300, 200}, {320, 180}, {300, 300}};
    const Image image = plain(shapes[_i][0], shapes[_i][1], sky);
    for (int side = 2; side <= 10; side++) {
        const PieceGrid grid = pieces_fit(&image, side, side, 100, 44);
        const double shape = grid.columns / (2.0 * grid.rows);
        ck_assert_double_lt(fabs(shape * image.height / image.width - 1), 0.07);
    }
}
END_TEST

START_TEST(pieces_of_two_rows_are_worth_a_deeper_trim)
{
    const Image image = plain(300, 200, sky);
    const PieceGrid grid = pieces_fit(&image, 10, 10, 51, 20);
    ck_assert_int_eq(grid.columns, 5);
    ck_assert_int_eq(grid.rows, 2);
}
END_TEST

START_TEST(patches_of_plain_sky_share_a_look)
{
    const Image image = plain(300, 300, sky);
    for (int i = 0; i < 300 * 300; i++)
        image.pixels[i].green = (uint8_t)(sky.green + i * 7 % 5); /* a camera's grain */
    paint(&image, 140, 40, 8, 8, white);
    paint(&image, 0, 200, 200, 100, red);
    uint8_t looks[9];
    pieces_find_looks(&image, 3, 3, looks);
    ck_assert_mem_eq(looks, ((uint8_t[]){0, 1, 0, 0, 0, 0, 6, 6, 0}), 9);
}
END_TEST

START_TEST(few_colours_can_make_different_pieces_alike)
{
    const Image image = plain(200, 200, white);
    paint(&image, 0, 0, 100, 100, red);
    paint(&image, 100, 0, 100, 100, (Pixel){215, 0, 0});
    paint(&image, 0, 100, 100, 100, (Pixel){0, 0, 0});
    const PieceGrid grid = {2, 2, 8, 4};
    const Cells few = converted(&image, 16, 8, (CellStyle){CELLS_8_COLOURS, true});
    const Cells many = converted(&image, 16, 8, (CellStyle){CELLS_256_COLOURS, true});
    ck_assert(pieces_alike_on_screen(&few, grid, 0, 1));
    ck_assert(!pieces_alike_on_screen(&few, grid, 0, 3));
    ck_assert(!pieces_alike_on_screen(&many, grid, 0, 1));
}
END_TEST

static void assert_pieces_differ(const char *path, const Image *image, int side, CellStyle style)
{
    const PieceGrid grid = pieces_fit(image, side, side, 48, 16);
    const Cells cells = converted(image, side * grid.columns, side * grid.rows, style);
    for (int i = 0; i < cells.columns * cells.rows; i++)
        if (cells.cells[i].code < ' ' || (style.ascii && cells.cells[i].code > '~'))
            ck_abort_msg("%s has the character %u", path, cells.cells[i].code);
    for (int a = 0; a < side * side; a++)
        for (int b = 0; b < a; b++)
            if (pieces_alike_on_screen(&cells, grid, a, b))
                ck_abort_msg("%s: pieces %d and %d of %dx%d are alike", path, a, b, side, side);
}

START_TEST(our_pictures_have_detail_in_every_piece_on_every_terminal)
{
    g_autoptr(GPtrArray) paths = file_list("pictures", NULL);
    ck_assert_ptr_nonnull(paths);
    int pictures = 0;
    for (size_t i = 0; i < paths->len; i++) {
        if (!str_ends_with_any_case(paths->pdata[i], ".png") || strstr(paths->pdata[i], "/menu."))
            continue;
        Image image;
        ck_assert(image_load(&image, paths->pdata[i], NULL, NULL));
        for (int side = 3; side <= (style_number(_i).colours >= CELLS_256_COLOURS ? 6 : 4); side++)
            assert_pieces_differ(paths->pdata[i], &image, side, style_number(_i));
        image_free(&image);
        pictures++;
    }
    ck_assert_int_ge(pictures, 6);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, colours_come_in_the_terminals_own_terms, 2, 8);
    tcase_add_test(tests, a_photograph_mixes_the_colours_that_the_palette_lacks);
    tcase_add_loop_test(tests, a_square_stays_square_whatever_the_space, 0, 4);
    tcase_add_loop_test(tests, any_shape_fits_any_space, 0, 16);
    tcase_add_loop_test(tests, a_photograph_loses_little_to_the_grid, 0, 5);
    tcase_add_test(tests, pieces_of_two_rows_are_worth_a_deeper_trim);
    tcase_add_test(tests, patches_of_plain_sky_share_a_look);
    tcase_add_test(tests, few_colours_can_make_different_pieces_alike);
    tcase_add_loop_test(tests, our_pictures_have_detail_in_every_piece_on_every_terminal, 0, 8);
}
