#include "image/pieces.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

enum {
    UNSEEN_DIFFERENCE = 10, /* in any of red, green and blue */
    FAINT_DIFFERENCE = 16,
    COMPARED_COLUMNS = 120 /* across the picture, when no terminal is concerned */
};

/* Width over height of the part that is played. A picture so long that both it and its pieces
 * would be slivers is played by its middle. */
static double board_shape(const Image *image, int across, int down)
{
    const double grid_shape = (double)across / down;
    const double shape = (double)image->width / image->height;
    return fmax(0.4 * fmin(1, grid_shape), fmin(shape, 3 * fmax(1, grid_shape)));
}

PieceGrid pieces_fit(const Image *image, int across, int down, int columns, int rows)
{
    const double wanted = board_shape(image, across, down);
    PieceGrid best = {across, down, PIECE_LEAST_COLUMNS, 1};
    double best_worth = 0;
    for (int height = 1; height * down <= rows; height++)
        for (int width = PIECE_LEAST_COLUMNS; width * across <= columns; width++) {
            const double shape = width * across / (2.0 * height * down);
            const double kept = fmin(shape / wanted, wanted / shape);
            /* A piece of one row shows next to nothing, and its neighbour's frame hides it. */
            const double cells = height == 1 ? width / 2.0 : width * height;
            const double worth = cells * pow(kept, 7); /* a 5% trim must gain 43% */
            if (worth > best_worth) {
                best = (PieceGrid){across, down, width, height};
                best_worth = worth;
            }
        }
    return best;
}

const PictureCell *pieces_cell(const Cells *cells, PieceGrid grid, int piece, int x, int y)
{
    return cells_at(cells, piece % grid.across * grid.columns + x,
                    piece / grid.across * grid.rows + y);
}

static bool colours_within(const PictureCell *a, const PictureCell *b, int difference)
{
    for (size_t i = 0; i < G_N_ELEMENTS(a->quarters); i++) {
        const Pixel p = a->quarters[i], q = b->quarters[i];
        if (abs(p.red - q.red) > difference || abs(p.green - q.green) > difference ||
            abs(p.blue - q.blue) > difference)
            return false;
    }
    return true;
}

static bool same_in_picture(const PictureCell *a, const PictureCell *b)
{
    return colours_within(a, b, UNSEEN_DIFFERENCE);
}

static bool same_on_screen(const PictureCell *a, const PictureCell *b)
{
    return (a->code != 0 && a->code == b->code && a->ink == b->ink && a->paper == b->paper) ||
           colours_within(a, b, FAINT_DIFFERENCE);
}

static bool all_cells(const Cells *cells, PieceGrid grid, int a, int b,
                      bool (*match)(const PictureCell *, const PictureCell *))
{
    for (int y = 0; y < grid.rows; y++)
        for (int x = 0; x < grid.columns; x++)
            if (!match(pieces_cell(cells, grid, a, x, y), pieces_cell(cells, grid, b, x, y)))
                return false;
    return true;
}

bool pieces_alike_on_screen(const Cells *cells, PieceGrid grid, int a, int b)
{
    return all_cells(cells, grid, a, b, same_on_screen);
}

void pieces_find_looks(const Image *image, int across, int down, uint8_t *looks)
{
    const int columns = COMPARED_COLUMNS / across;
    const int rows = (int)lround(columns * across / (2 * down * board_shape(image, across, down)));
    const PieceGrid grid = {across, down, columns, MAX(1, rows)};
    Cells cells = cells_without_glyphs(image, across * grid.columns, down * grid.rows);
    for (int piece = 0; piece < across * down; piece++) {
        int first = 0;
        while (first < piece &&
               (looks[first] != first || !all_cells(&cells, grid, first, piece, same_in_picture)))
            first++;
        looks[piece] = (uint8_t)first;
    }
    cells_free(&cells);
}
