/* From the start of the program until a camera's photograph is on the screen as a puzzle. */
#include "pty.h"
#include "puzzlegames/random.h"
#include "report.h"

#include <glib.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include <jpeglib.h>

enum { WIDTH = 6000, HEIGHT = 4000, STARTS = 5 };

/* Gradients under grain, which makes the file as large as a camera's. */
static void paint_row(uint8_t *row, int y, Random *random)
{
    for (int x = 0; x < WIDTH; x++) {
        const int grain = (int)(random_next(random) % 18);
        *row++ = (uint8_t)(x * 230 / WIDTH + grain);
        *row++ = (uint8_t)(y * 230 / HEIGHT + grain);
        *row++ = (uint8_t)((x / 9 + y / 5) % 230 + grain);
    }
}

static void write_photograph(FILE *file, bool progressive)
{
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, file);
    jpeg.image_width = WIDTH;
    jpeg.image_height = HEIGHT;
    jpeg.input_components = 3;
    jpeg.in_color_space = JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 93, TRUE);
    if (progressive)
        jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    uint8_t *row = g_malloc0_n(WIDTH, 3);
    Random random = random_from_seed(1);
    for (int y = 0; y < HEIGHT; y++) {
        paint_row(row, y, &random);
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    free(row);
}

static double cpu_seconds_of_children(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return bench_cpu_seconds(&usage);
}

static void measure(const char *heading, bool progressive)
{
    char *path = g_build_filename(bench_scratch(), "photograph.jpg", NULL);
    FILE *file = fopen(path, "wb");
    if (!file)
        abort();
    write_photograph(file, progressive);
    report_heading(heading);
    report_figure("size of the file", (double)ftell(file) / 1e6, "MB");
    fclose(file);

    double seconds[STARTS];
    double peak = 0;
    const double cpu_before = cpu_seconds_of_children();
    for (int i = 0; i < STARTS; i++) {
        Pty pty =
            pty_start((const char *[]){bench_program(), "picture", path, "--seed", "1", NULL});
        seconds[i] = pty_wait_for(&pty, "Moves");
        pty_first_frame(&pty);
        peak = fmax(peak, pty_peak_mebibytes(&pty));
        pty_end(&pty);
    }
    report_at_most("on screen, median of 5 starts", bench_median(seconds, STARTS), 0.3, "s");
    report_figure("CPU time of a start", (cpu_seconds_of_children() - cpu_before) / STARTS, "s");
    report_at_most("peak memory", peak, 40, "MiB");
    free(path);
}

int main(void)
{
    measure("Picture puzzle: a 24-megapixel JPEG", false);
    measure("Picture puzzle: the same, progressive", true);
    return report_status();
}
