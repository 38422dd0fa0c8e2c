#include "image/palette.h"

#include "base/numbers.h"

#include <glib.h>
#include <math.h>

enum { CUBE_START = 16, CUBE_SIDE = 6, GREY_START = 232, GREY_STEPS = 24, NEIGHBOURS = 10 };

/* How much worse than a wrong colour it is to lose an edge, and to show a shade's grain. */
static const double edge_weight = 0.3;
static const double grain_weight = 0.012;

typedef struct {
    double channel[3];
} Rgb;

typedef struct {
    int number;
    Rgb rgb;
} Entry;

typedef struct {
    uint32_t code;
    int ink;
    int paper;
    double error;
} Choice;

static Rgb unpacked(int32_t colour)
{
    return (Rgb){{colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF}};
}

/* Squared, with brightness counting for more than hue. */
static double distance(Rgb a, Rgb b)
{
    const double red = a.channel[0] - b.channel[0];
    const double green = a.channel[1] - b.channel[1];
    const double blue = a.channel[2] - b.channel[2];
    const double light = 0.3 * red + 0.59 * green + 0.11 * blue;
    return 2 * light * light + (red - light) * (red - light) + (green - light) * (green - light) +
           (blue - light) * (blue - light) / 2;
}

/* Light adds up as about the squares of the values. */
static Rgb mixture(Rgb paper, Rgb ink, double share)
{
    for (int i = 0; i < 3; i++)
        paper.channel[i] = sqrt((1 - share) * paper.channel[i] * paper.channel[i] +
                                share * ink.channel[i] * ink.channel[i]);
    return paper;
}

/* The eight corners of the colour cube round a colour, and the two greys. */
static void find_neighbours(Rgb colour, Entry neighbours[NEIGHBOURS])
{
    for (int corner = 0; corner < 8; corner++) {
        int number = 0;
        for (int i = 0; i < 3; i++) {
            const int below = int_clamp(((int)colour.channel[i] - 55) / 40, 0, CUBE_SIDE - 2);
            const int step = below + (corner >> i & 1);
            neighbours[corner].rgb.channel[i] = step ? 55 + 40 * step : 0;
            number = number * CUBE_SIDE + step;
        }
        neighbours[corner].number = CUBE_START + number;
    }
    const int light =
        (int)(0.3 * colour.channel[0] + 0.59 * colour.channel[1] + 0.11 * colour.channel[2]);
    for (int i = 0; i < 2; i++) {
        const int step = int_clamp((light - 8) / 10, 0, GREY_STEPS - 2) + i;
        neighbours[8 + i] = (Entry){GREY_START + step, unpacked((8 + 10 * step) * 0x010101)};
    }
}

static Entry nearest(Rgb colour)
{
    Entry neighbours[NEIGHBOURS];
    find_neighbours(colour, neighbours);
    Entry best = neighbours[0];
    for (int i = 1; i < NEIGHBOURS; i++)
        if (distance(neighbours[i].rgb, colour) < distance(best.rgb, colour))
            best = neighbours[i];
    return best;
}

static Choice best_shade(Rgb colour)
{
    static const struct {
        uint32_t code;
        double share;
    } shades[] = {{U'░', 0.25}, {U'▒', 0.5}};
    Entry neighbours[NEIGHBOURS];
    find_neighbours(colour, neighbours);
    Choice best = {.error = INFINITY};
    for (int pair = 0; pair < NEIGHBOURS * NEIGHBOURS; pair++) {
        const Entry *paper = &neighbours[pair / NEIGHBOURS];
        const Entry *ink = &neighbours[pair % NEIGHBOURS];
        const double grain = grain_weight * distance(paper->rgb, ink->rgb);
        for (size_t i = 0; i < G_N_ELEMENTS(shades) && grain < best.error; i++) {
            const double error =
                grain + distance(mixture(paper->rgb, ink->rgb, shades[i].share), colour);
            if (error < best.error)
                best = (Choice){shades[i].code, ink->number, paper->number, error};
        }
    }
    return best;
}

static Rgb mean_of(const PictureCell *cell)
{
    Rgb mean = {{0}};
    for (size_t i = 0; i < G_N_ELEMENTS(cell->quarters); i++) {
        mean.channel[0] += cell->quarters[i].red / 4.0;
        mean.channel[1] += cell->quarters[i].green / 4.0;
        mean.channel[2] += cell->quarters[i].blue / 4.0;
    }
    return mean;
}

void cell_reduce_to_palette(PictureCell *cell)
{
    const Rgb ink = unpacked(cell->ink);
    const Rgb paper = unpacked(cell->paper);
    const Entry near_ink = nearest(ink);
    const Entry near_paper = nearest(paper);
    const Choice sharp = {cell->code, near_ink.number, near_paper.number,
                          (distance(near_ink.rgb, ink) + distance(near_paper.rgb, paper)) / 2};
    const Choice soft = best_shade(mean_of(cell));
    const Choice best =
        soft.error + edge_weight * distance(ink, paper) < sharp.error ? soft : sharp;
    cell->code = best.code;
    cell->ink = best.ink;
    cell->paper = best.paper;
}
