#include "image/reducer.h"

#include <glib.h>
#include <stdlib.h>

enum { OPAQUE = 255, LIGHT_BACKDROP = 238, DARK_BACKDROP = 48, BRIGHT_SUBJECT = 170 };

/* The colours are weighted by alpha, so that the hidden colour of a clear pixel never shows. */
typedef struct PixelSum {
    uint32_t red, green, blue, alpha;
} PixelSum;

static int reduced_side(int side, int longer_side, int most_side)
{
    if (longer_side <= most_side)
        return side;
    return MAX(1, (side * most_side + longer_side / 2) / longer_side);
}

void reducer_start(Reducer *reducer, int source_width, int source_height, int most_side)
{
    const int longer_side = MAX(source_width, source_height);
    const int width = reduced_side(source_width, longer_side, most_side);
    const int height = reduced_side(source_height, longer_side, most_side);
    *reducer = (Reducer){
        .source_width = source_width,
        .source_height = source_height,
        .width = width,
        .height = height,
        .column_of = g_new0(int, (size_t)source_width),
        .sums = g_new0(PixelSum, (size_t)width * (size_t)height),
        .row = g_malloc0_n((size_t)source_width, 4),
    };
    for (int x = 0; x < source_width; x++)
        reducer->column_of[x] = x * width / source_width;
}

void reducer_add_row(Reducer *reducer, int y, int first_x, int step)
{
    PixelSum *sums = reducer->sums + y * reducer->height / reducer->source_height * reducer->width;
    const uint8_t *pixel = reducer->row;
    for (int x = first_x; x < reducer->source_width; x += step, pixel += 4) {
        PixelSum *sum = &sums[reducer->column_of[x]];
        const uint32_t alpha = pixel[3];
        sum->red += pixel[0] * alpha / OPAQUE;
        sum->green += pixel[1] * alpha / OPAQUE;
        sum->blue += pixel[2] * alpha / OPAQUE;
        sum->alpha += alpha;
    }
}

static uint32_t backdrop_for(const Reducer *reducer)
{
    uint64_t light = 0;
    uint64_t alpha = 0;
    for (int i = 0; i < reducer->width * reducer->height; i++) {
        const PixelSum *sum = &reducer->sums[i];
        light += (sum->red + 2 * sum->green + sum->blue) / 4;
        alpha += sum->alpha;
    }
    return light * OPAQUE > alpha * BRIGHT_SUBJECT ? DARK_BACKDROP : LIGHT_BACKDROP;
}

/* How many of `source` rows or columns fall on number `index` of `reduced`. */
static uint32_t share_of(int index, int source, int reduced)
{
    const int first = (index * source + reduced - 1) / reduced;
    return (uint32_t)(((index + 1) * source + reduced - 1) / reduced - first);
}

static Pixel average(const PixelSum *sum, uint32_t count, uint32_t backdrop)
{
    const uint32_t behind = (OPAQUE - sum->alpha / count) * backdrop / OPAQUE;
    return (Pixel){(uint8_t)(sum->red / count + behind), (uint8_t)(sum->green / count + behind),
                   (uint8_t)(sum->blue / count + behind)};
}

Image reducer_result(const Reducer *reducer)
{
    const int width = reducer->width;
    const int height = reducer->height;
    const Image image = {width, height, g_new0(Pixel, (size_t)width * (size_t)height)};
    const uint32_t backdrop = backdrop_for(reducer);
    for (int y = 0; y < height; y++) {
        const uint32_t rows = share_of(y, reducer->source_height, height);
        for (int x = 0; x < width; x++) {
            const uint32_t count = rows * share_of(x, reducer->source_width, width);
            image.pixels[y * width + x] = average(&reducer->sums[y * width + x], count, backdrop);
        }
    }
    return image;
}

void reducer_free(Reducer *reducer)
{
    free(reducer->column_of);
    free(reducer->sums);
    free(reducer->row);
    *reducer = (Reducer){0};
}
