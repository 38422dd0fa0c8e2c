#include "image/cells.h"

#include "base/numbers.h"
#include "image/palette.h"

#include <chafa.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { CELL_SIDE = 8, SHADES = 256 };

/* The picture at the resolution of chafa's glyphs. Four bytes a pixel, because chafa 1.12 shears
 * rows whose length is not a multiple of four. */
typedef struct {
    int width;
    int height;
    struct Sample {
        Pixel pixel;
        uint8_t alpha;
    } * samples;
} Raster;

typedef struct {
    int first;
    int end;
} Span;

/* The ASCII glyphs are light punctuation, which reads as edges rather than text. Terminals
 * of 8 colours include the Linux console, whose fonts have only halves and shades. */
#define ASCII_GLYPHS "u20+u22+u27+u2c..u2f+u3d+u5e..u60+u7c+u7e"
#define BLOCK_GLYPHS "space+block-stipple-inverted"
static const struct {
    ChafaCanvasMode mode;
    const char *glyphs;
    const char *shades; /* mix two colours where one is too coarse */
} looks[] = {
    [CELLS_NO_COLOUR] = {CHAFA_CANVAS_MODE_FGBG, "space+block+stipple", "stipple"},
    [CELLS_8_COLOURS] = {CHAFA_CANVAS_MODE_INDEXED_8, "space+half", "stipple"},
    [CELLS_256_COLOURS] = {CHAFA_CANVAS_MODE_INDEXED_240, BLOCK_GLYPHS, "none"},
    [CELLS_TRUE_COLOUR] = {CHAFA_CANVAS_MODE_TRUECOLOR, BLOCK_GLYPHS, "none"},
};

void cells_fit(const Image *image, int *columns, int *rows)
{
    const int columns_for_rows = (4 * *rows * image->width + image->height) / (2 * image->height);
    const int rows_for_columns = (*columns * image->height + image->width) / (2 * image->width);
    *columns = int_clamp(columns_for_rows, 1, *columns);
    *rows = int_clamp(rows_for_columns, 1, *rows);
}

/* The pixels under sample `index` of `count`, when those cover the middle `used` of `length`. */
static Span span_under(int index, int count, double used, int length)
{
    const double start = (length - used) / 2;
    const int first = int_clamp((int)(start + used * index / count), 0, length - 1);
    return (Span){first, int_clamp((int)(start + used * (index + 1) / count), first + 1, length)};
}

static Pixel mean_of(const Image *image, Span across, Span down)
{
    int red = 0, green = 0, blue = 0;
    for (int y = down.first; y < down.end; y++)
        for (int x = across.first; x < across.end; x++) {
            const Pixel pixel = image->pixels[y * image->width + x];
            red += pixel.red, green += pixel.green, blue += pixel.blue;
        }
    const int count = (across.end - across.first) * (down.end - down.first);
    return (Pixel){(uint8_t)(red / count), (uint8_t)(green / count), (uint8_t)(blue / count)};
}

static Raster sample(const Image *image, int columns, int rows, int per_cell)
{
    const double shape = columns / (2.0 * rows);
    const double used_width = MIN(image->width, image->height * shape);
    Raster raster = {columns * per_cell, rows * per_cell, NULL};
    raster.samples = g_malloc0_n((size_t)raster.width * (size_t)raster.height, 4);
    for (int y = 0; y < raster.height; y++) {
        const Span down = span_under(y, raster.height, used_width / shape, image->height);
        for (int x = 0; x < raster.width; x++) {
            const Span across = span_under(x, raster.width, used_width, image->width);
            raster.samples[y * raster.width + x] =
                (struct Sample){mean_of(image, across, down), 255};
        }
    }
    return raster;
}

/* A drawing has flat colours, which should stay pure; a photograph looks better blended. */
static bool is_drawing(const Image *image)
{
    const int count = image->width * image->height;
    int repeats = 0;
    for (int i = 1; i < count; i++)
        repeats += memcmp(&image->pixels[i], &image->pixels[i - 1], sizeof(Pixel)) == 0;
    return repeats > count / 4 * 3;
}

static void set_glyphs(ChafaCanvasConfig *config, const char *selectors,
                       void (*set)(ChafaCanvasConfig *, const ChafaSymbolMap *))
{
    ChafaSymbolMap *map = chafa_symbol_map_new();
    chafa_symbol_map_apply_selectors(map, selectors, NULL);
    set(config, map);
    chafa_symbol_map_unref(map);
}

static ChafaCanvas *new_canvas(const Cells *cells, CellStyle style, bool drawing)
{
#ifdef CHAFA_VERSION_1_10
    chafa_set_n_threads(1);
#endif
    ChafaCanvasConfig *config = chafa_canvas_config_new();
    chafa_canvas_config_set_geometry(config, cells->columns, cells->rows);
    chafa_canvas_config_set_canvas_mode(config, looks[style.colours].mode);
    chafa_canvas_config_set_preprocessing_enabled(config, style.colours < CELLS_256_COLOURS);
    if (style.colours == CELLS_256_COLOURS) /* the nearest by RGB is too often a grey */
        chafa_canvas_config_set_color_space(config, CHAFA_COLOR_SPACE_DIN99D);
    if (drawing && style.colours != CELLS_NO_COLOUR)
        chafa_canvas_config_set_color_extractor(config, CHAFA_COLOR_EXTRACTOR_MEDIAN);
    set_glyphs(config, style.ascii ? ASCII_GLYPHS : looks[style.colours].glyphs,
               chafa_canvas_config_set_symbol_map);
    set_glyphs(config, style.ascii ? "none" : looks[style.colours].shades,
               chafa_canvas_config_set_fill_symbol_map);
    ChafaCanvas *canvas = chafa_canvas_new(config);
    chafa_canvas_config_unref(config);
    return canvas;
}

/* Spells each look in one way, so that cells that look equal are equal. */
static void simplify(PictureCell *cell)
{
    if (cell->code == U'▀') { /* many fonts leave a hairline above it */
        const int32_t upper = cell->ink;
        cell->code = U'▄';
        cell->ink = cell->paper;
        cell->paper = upper;
    }
    if (cell->code == U'█')
        cell->paper = cell->ink;
    if (cell->code == ' ')
        cell->ink = cell->paper;
    if (cell->ink == cell->paper)
        cell->code = ' ';
}

static void choose_glyphs(Cells *cells, const Image *image, CellStyle style)
{
    const Raster raster = sample(image, cells->columns, cells->rows, CELL_SIDE);
    const bool drawing = is_drawing(image);
    const bool mixed = style.colours == CELLS_256_COLOURS && !style.ascii && !drawing;
    ChafaCanvas *canvas =
        new_canvas(cells, mixed ? (CellStyle){CELLS_TRUE_COLOUR, false} : style, drawing);
    chafa_canvas_draw_all_pixels(canvas, CHAFA_PIXEL_RGBA8_UNASSOCIATED,
                                 (const guint8 *)raster.samples, raster.width, raster.height,
                                 raster.width * 4);
    for (int i = 0; i < cells->columns * cells->rows; i++) {
        PictureCell *cell = &cells->cells[i];
        const int x = i % cells->columns, y = i / cells->columns;
        cell->code = chafa_canvas_get_char_at(canvas, x, y);
        if (style.colours != CELLS_NO_COLOUR) {
            chafa_canvas_get_raw_colors_at(canvas, x, y, &cell->ink, &cell->paper);
            simplify(cell);
        }
        if (mixed) {
            cell_reduce_to_palette(cell);
            simplify(cell);
        }
    }
    chafa_canvas_unref(canvas);
    free(raster.samples);
}

static int cell_brightness(const PictureCell *cell)
{
    int sum = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(cell->quarters); i++)
        sum += pixel_brightness(cell->quarters[i]);
    return sum / (int)G_N_ELEMENTS(cell->quarters);
}

/* In plain ASCII, chafa's matching of shapes reads as noise. A ramp of ever heavier characters,
 * each given to an equal share of the cells, keeps the subject visible. */
static void choose_weights(Cells *cells)
{
    static const char ramp[] = "  ..:-+*#@@";
    const int count = cells->columns * cells->rows;
    int darker[SHADES + 1] = {0};
    for (int i = 0; i < count; i++)
        darker[cell_brightness(&cells->cells[i]) + 1]++;
    for (int shade = 1; shade <= SHADES; shade++)
        darker[shade] += darker[shade - 1];
    for (int i = 0; i < count; i++) {
        const int shade = cell_brightness(&cells->cells[i]);
        const int rank = (darker[shade] + darker[shade + 1]) / 2;
        cells->cells[i].code = (uint32_t)ramp[rank * (int)strlen(ramp) / count];
    }
}

Cells cells_without_glyphs(const Image *image, int columns, int rows)
{
    Cells cells = {columns, rows, g_new0(PictureCell, (size_t)columns * (size_t)rows)};
    const Raster quarters = sample(image, columns, rows, 2);
    for (int y = 0; y < quarters.height; y++)
        for (int x = 0; x < quarters.width; x++) {
            PictureCell *cell = &cells.cells[y / 2 * columns + x / 2];
            cell->quarters[y % 2 * 2 + x % 2] = quarters.samples[y * quarters.width + x].pixel;
            cell->ink = cell->paper = -1;
        }
    free(quarters.samples);
    return cells;
}

Cells cells_from_image(const Image *image, int columns, int rows, CellStyle style)
{
    Cells cells = cells_without_glyphs(image, columns, rows);
    if (style.ascii && style.colours == CELLS_NO_COLOUR)
        choose_weights(&cells);
    else
        choose_glyphs(&cells, image, style);
    return cells;
}

void cells_free(Cells *cells)
{
    free(cells->cells);
    *cells = (Cells){0};
}
