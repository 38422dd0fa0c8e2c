#include "image/bitmap.h"

#include "base/numbers.h"

#include <chafa.h>
#include <math.h>
#include <string.h>

enum { CHANNELS = 4, SIXEL_BAND = 6, MOST_KEPT_SIXELS = 500 };

/* A line of pixels in memory, across or down. */
typedef struct {
    int length;
    size_t step; /* in bytes */
} Axis;

/* Scales the middle `used` pixels of each line to its new length. The tent
 * filter interpolates when enlarging and averages when reducing. */
typedef struct {
    const uint8_t *from;
    Axis from_along, from_lines;
    uint8_t *to;
    Axis to_along, to_lines;
    double used;
} Pass;

static void resample(const Pass *pass)
{
    const int length = pass->from_along.length;
    const double scale = pass->used / pass->to_along.length, radius = fmax(scale, 1);
    int *weights = g_new0(int, (size_t)(2 * radius) + 2);
    for (int index = 0; index < pass->to_along.length; index++) {
        const double centre = (length - pass->used) / 2 + (index + 0.5) * scale - 0.5;
        const int first = int_clamp((int)ceil(centre - radius), 0, length - 1);
        const int count = int_clamp((int)floor(centre + radius), first, length - 1) - first + 1;
        int total = 0;
        for (int i = 0; i < count; i++)
            total += weights[i] = 1 + (int)(1024 * (1 - fabs(first + i - centre) / radius));
        const float share = 1.0F / (float)MAX(total, 1);
        for (size_t line = 0; line < (size_t)pass->to_lines.length; line++) {
            const uint8_t *from =
                pass->from + line * pass->from_lines.step + (size_t)first * pass->from_along.step;
            int sums[3] = {0};
            for (int i = 0; i < count; i++, from += pass->from_along.step)
                for (int channel = 0; channel < 3; channel++)
                    sums[channel] += weights[i] * from[channel];
            uint8_t *to =
                pass->to + line * pass->to_lines.step + (size_t)index * pass->to_along.step;
            for (int channel = 0; channel < 3; channel++)
                to[channel] = (uint8_t)(int)((float)sums[channel] * share + 0.25F);
            to[3] = UINT8_MAX;
        }
    }
    g_free(weights);
}

Bitmap *bitmap_from_image(const Image *image, int columns, int rows, PixelSize cell)
{
    static uint32_t last_id;
    const int width = columns * cell.width, height = rows * cell.height;
    const double used_width = fmin(image->width, (double)image->height * width / height);
    uint8_t *between = g_malloc0_n((size_t)image->width * (size_t)height, CHANNELS);
    const size_t between_row = (size_t)image->width * CHANNELS;
    const Bitmap bitmap = {++last_id,
                           columns,
                           rows,
                           cell,
                           g_malloc_n((size_t)width * (size_t)height, CHANNELS),
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    resample(&(Pass){(const uint8_t *)image->pixels,
                     {image->height, (size_t)image->width * sizeof(Pixel)},
                     {image->width, sizeof(Pixel)},
                     between,
                     {height, between_row},
                     {image->width, CHANNELS},
                     used_width * height / width});
    resample(&(Pass){between,
                     {image->width, CHANNELS},
                     {height, between_row},
                     bitmap.rgba,
                     {width, CHANNELS},
                     {height, (size_t)width * CHANNELS},
                     used_width});
    g_free(between);
    return g_memdup2(&bitmap, sizeof bitmap);
}

void bitmap_free(Bitmap *bitmap)
{
    if (!bitmap)
        return;
    g_hash_table_unref(bitmap->sixels);
    g_free(bitmap->rgba);
    g_free(bitmap);
}

/* As one cell of exactly that size, so that chafa scales nothing. */
static GString *encode(const uint8_t *rgba, int width, int height, ChafaPixelMode mode)
{
#ifdef CHAFA_VERSION_1_10
    chafa_set_n_threads(1);
#endif
    ChafaCanvasConfig *config = chafa_canvas_config_new();
    chafa_canvas_config_set_geometry(config, 1, 1);
    chafa_canvas_config_set_cell_geometry(config, width, height);
    chafa_canvas_config_set_pixel_mode(config, mode);
    chafa_canvas_config_set_preprocessing_enabled(config, false);
    ChafaSymbolMap *no_glyphs = chafa_symbol_map_new(); /* they take time to prepare */
    chafa_canvas_config_set_symbol_map(config, no_glyphs);
    chafa_symbol_map_unref(no_glyphs);
    ChafaCanvas *canvas = chafa_canvas_new(config);
    chafa_canvas_draw_all_pixels(canvas, CHAFA_PIXEL_RGBA8_UNASSOCIATED, rgba, width, height,
                                 width * CHANNELS);
    ChafaTermInfo *terminal = chafa_term_db_get_fallback_info(chafa_term_db_get_default());
    GString *sequence = chafa_canvas_print(canvas, terminal);
    chafa_term_info_unref(terminal);
    chafa_canvas_unref(canvas);
    chafa_canvas_config_unref(config);
    return sequence;
}

static char *sixel_of(const Bitmap *bitmap, int x, int y, int columns, int rows)
{
    /* chafa would squeeze the picture into whole bands, so the last is filled up with clear rows,
     * which the declared size then leaves out. */
    const int width = columns * bitmap->cell.width, height = rows * bitmap->cell.height;
    const int padded = (height + SIXEL_BAND - 1) / SIXEL_BAND * SIXEL_BAND;
    const size_t stride = (size_t)bitmap->columns * (size_t)bitmap->cell.width * CHANNELS;
    const size_t length = (size_t)width * CHANNELS;
    const uint8_t *corner = bitmap->rgba + (size_t)(y * bitmap->cell.height) * stride +
                            (size_t)(x * bitmap->cell.width) * CHANNELS;
    uint8_t *block = g_malloc0_n((size_t)padded, length);
    for (size_t row = 0; row < (size_t)height; row++)
        memcpy(block + row * length, corner + row * stride, length);
    GString *sixel = encode(block, width, padded, CHAFA_PIXEL_MODE_SIXELS);
    g_free(block);
    g_autofree char *declared = g_strdup_printf("\"1;1;%d;%d", width, padded);
    g_autofree char *exact = g_strdup_printf("\"1;1;%d;%d", width, height);
    g_string_replace(sixel, declared, exact, 1);
    return g_string_free(sixel, false);
}

void bitmap_write_sixel(const Bitmap *bitmap, int x, int y, int columns, int rows, GString *out)
{
    g_autofree char *block = g_strdup_printf("%dx%d+%d+%d", columns, rows, x, y);
    if (g_hash_table_size(bitmap->sixels) > MOST_KEPT_SIXELS)
        g_hash_table_remove_all(bitmap->sixels);
    if (!g_hash_table_contains(bitmap->sixels, block))
        g_hash_table_insert(bitmap->sixels, g_strdup(block), sixel_of(bitmap, x, y, columns, rows));
    g_string_append(out, g_hash_table_lookup(bitmap->sixels, block));
}

void bitmap_write_kitty(const Bitmap *bitmap, GString *out)
{
    g_autoptr(GString) commands =
        encode(bitmap->rgba, bitmap->columns * bitmap->cell.width,
               bitmap->rows * bitmap->cell.height, CHAFA_PIXEL_MODE_KITTY);
    g_autofree char *only_store = g_strdup_printf("a=t,q=2,i=%u", bitmap->id);
    g_string_replace(commands, "a=T", only_store, 1);
    g_string_append_len(out, commands->str, (gssize)commands->len);
}
