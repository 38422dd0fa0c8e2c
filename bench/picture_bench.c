/* From the start of the program until a camera's photograph is on the screen as a puzzle,
 * and the keys of a gallery of thousands. */
#include "pty.h"
#include "puzzlegames/random.h"
#include "report.h"

#include <glib.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <jpeglib.h>
#include <png.h>

enum { STARTS = 3, GALLERY_PHOTOS = 5000, GALLERY_KEYS = 40 };

typedef enum { BASELINE, PROGRESSIVE, PNG, HEIC } Kind;

typedef struct {
    const char *heading;
    Kind kind;
    int width, height;
    double most_seconds; /* 0 where there is no target */
    double most_mebibytes;
} Photograph;

/* Gradients under grain, which makes the file as large as a camera's. */
static void paint_row(uint8_t *row, const Photograph *photo, int y, Random *random)
{
    for (int x = 0; x < photo->width; x++) {
        const int grain = (int)(random_next(random) % 18);
        *row++ = (uint8_t)(x * 230 / photo->width + grain);
        *row++ = (uint8_t)(y * 230 / photo->height + grain);
        *row++ = (uint8_t)((x / 9 + y / 5) % 230 + grain);
    }
}

static void write_jpeg(FILE *file, const Photograph *photo, uint8_t *row)
{
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, file);
    jpeg.image_width = (JDIMENSION)photo->width;
    jpeg.image_height = (JDIMENSION)photo->height;
    jpeg.input_components = 3;
    jpeg.in_color_space = JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 93, TRUE);
    if (photo->kind == PROGRESSIVE)
        jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    Random random = random_from_seed(1);
    for (int y = 0; y < photo->height; y++) {
        paint_row(row, photo, y, &random);
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
}

/* Rows repeat, or the file would take minutes to write. */
static void write_png(FILE *file, const Photograph *photo, uint8_t *row)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, (png_uint_32)photo->width, (png_uint_32)photo->height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_compression_level(png, 1);
    png_set_filter(png, 0, PNG_FILTER_UP);
    png_write_info(png, info);
    Random random = random_from_seed(1);
    for (int y = 0; y < photo->height; y++) {
        if (y % 100 == 0)
            paint_row(row, photo, y, &random);
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
}

static char *write_photograph(const Photograph *photo)
{
    char *path = g_build_filename(bench_scratch(), photo->kind == PNG ? "a.png" : "a.jpg", NULL);
    FILE *file = fopen(path, "wb");
    if (!file)
        abort();
    uint8_t *row = g_malloc0_n((size_t)photo->width, 3);
    (photo->kind == PNG ? write_png : write_jpeg)(file, photo, row);
    g_free(row);
    fclose(file);
    if (photo->kind != HEIC)
        return path;
    char *heic = g_build_filename(bench_scratch(), "a.heic", NULL);
    const char *words[] = {"heif-enc", "-q", "43", "-p", "preset=ultrafast",
                           "-o",       heic, path, NULL};
    if (!g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL,
                      NULL))
        abort();
    g_free(path);
    return heic;
}

static double cpu_seconds_of_children(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return bench_cpu_seconds(&usage);
}

static void report(const char *what, double value, double target, const char *unit)
{
    if (target > 0)
        report_at_most(what, value, target, unit);
    else
        report_figure(what, value, unit);
}

static double wait_for_board(Pty *pty)
{
    double seconds = INFINITY;
    for (int patience = 0; patience < 10 && isinf(seconds); patience++)
        seconds = pty_wait_for(pty, "Moves");
    return seconds;
}

static void measure(const Photograph *photo)
{
    g_autofree char *path = write_photograph(photo);
    struct stat status = {0};
    stat(path, &status);
    report_heading(photo->heading);
    report_figure("size of the file", (double)status.st_size / 1e6, "MB");

    const char *const words[] = {bench_program(), "picture", path, "--seed", "1", NULL};
    double seconds[STARTS];
    double peak = 0;
    const double cpu_before = cpu_seconds_of_children();
    for (int i = 0; i < STARTS; i++) {
        Pty pty = pty_start(words);
        seconds[i] = wait_for_board(&pty);
        peak = fmax(peak, pty_peak_mebibytes(&pty));
        pty_end(&pty);
    }
    report("on screen, median of 3 starts", bench_median(seconds, STARTS), photo->most_seconds,
           "s");
    report_figure("CPU time of a start", (cpu_seconds_of_children() - cpu_before) / STARTS, "s");
    report("peak memory", peak, photo->most_mebibytes, "MiB");

    Pty pty = pty_start(words);
    pty_wait_for(&pty, "Loading");
    report_at_most("Esc while it loads", 1000 * pty_seconds_until(&pty, "\033", "Sokoban"), 100,
                   "ms");
    pty_end(&pty);
}

static void measure_gallery(void)
{
    g_autofree char *photo = write_photograph(&(Photograph){.width = 4000, .height = 3000});
    g_autofree char *folder = g_build_filename(bench_scratch(), "album", NULL);
    g_mkdir_with_parents(folder, 0700);
    for (int i = 1; i <= GALLERY_PHOTOS; i++) {
        g_autofree char *name = g_strdup_printf("%s/IMG_%d.jpg", folder, i);
        if (link(photo, name) != 0)
            abort();
    }
    report_heading("Picture puzzle: a gallery of 5,000 12-megapixel photos");
    Pty pty = pty_start((const char *[]){bench_program(), "picture", folder, NULL});
    wait_for_board(&pty);
    pty_press(&pty, "p\033OH");
    report_figure("opening the folder", 1000 * pty_seconds_until(&pty, "\r", "1/625"), "ms");
    double times[GALLERY_KEYS];
    for (int i = 0; i < GALLERY_KEYS; i++) {
        pty_first_frame(&pty); /* thumbnails are still being made when the next key comes */
        /* The frame goes to a card whose title is written whole, in the chosen colours. */
        g_autofree char *title = g_strdup_printf("IMG_%d.jpg", 9 * (i + 1) + 1);
        times[i] = 1000 * pty_seconds_until(&pty, "\033[6~\033OC", title);
    }
    report_at_most("turning a page, median", bench_median(times, GALLERY_KEYS), 50, "ms");
    report_at_most("turning a page, slowest of 40", times[GALLERY_KEYS - 1], 50, "ms");
    report_figure("peak memory", pty_peak_mebibytes(&pty), "MiB");
    pty_end(&pty);
}

int main(void)
{
    static const Photograph photographs[] = {
        {"Picture puzzle: a 24-megapixel JPEG", BASELINE, 6000, 4000, 0.3, 40},
        {"Picture puzzle: the same, progressive", PROGRESSIVE, 6000, 4000, 0.3, 40},
        {"Picture puzzle: a 48-megapixel JPEG", BASELINE, 8000, 6000, 0.5, 100},
        {"Picture puzzle: a 12-megapixel HEIC", HEIC, 4032, 3024, 1.5, 0},
        {"Picture puzzle: a 200-megapixel JPEG", BASELINE, 16320, 12240, 0, 100},
        {"Picture puzzle: the same, progressive", PROGRESSIVE, 16320, 12240, 0, 100},
        {"Picture puzzle: a 200-megapixel PNG", PNG, 16320, 12240, 0, 100},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(photographs); i++)
        measure(&photographs[i]);
    measure_gallery();
    return report_status();
}
