#include "image/image.h"

#include "base/cause.h"
#include "base/translate.h"
#include "image/decoding.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool decoding_accepts_size(const Decoding *decoding, uint32_t width, uint32_t height)
{
    if ((uint64_t)width * height > IMAGE_MAX_MEGAPIXELS * UINT64_C(1000000))
        return error_set(decoding->error,
                         _("the picture is %ux%u, over the limit of %d megapixels"), width, height,
                         IMAGE_MAX_MEGAPIXELS);
    if (width > IMAGE_MAX_SIDE || height > IMAGE_MAX_SIDE)
        return error_set(decoding->error,
                         _("the picture is %ux%u, over the limit of %d pixels a side"), width,
                         height, IMAGE_MAX_SIDE);
    return true;
}

bool decoding_cancelled(const Decoding *decoding)
{
    return decoding->budget && budget_cancelled(decoding->budget);
}

static bool decode(Decoding *decoding)
{
    uint8_t magic[IMAGE_MAGIC_SIZE] = {0};
    const size_t count = fread(magic, 1, sizeof magic, decoding->stream);
    if (ferror(decoding->stream) || fseek(decoding->stream, 0, SEEK_SET) != 0)
        return error_set(decoding->error, "%s", error_cause(errno));
    if (count == 0)
        return error_set(decoding->error, _("the file is empty"));
    if (memcmp(magic, "\x89PNG", 4) == 0)
        return image_decode_png(decoding);
    if (memcmp(magic, "\xFF\xD8", 2) == 0)
        return image_decode_jpeg(decoding);
    return image_decode_with_loader(decoding, magic);
}

/* What to do to the stored pixels, in this order. */
typedef struct {
    bool columns_reversed;
    bool rows_reversed;
    bool transposed;
} Orientation;

static Image turned_upright(const Image *stored, int exif_value)
{
    static const Orientation orientations[] = {
        {false, false, false}, {true, false, false}, {true, true, false}, {false, true, false},
        {false, false, true},  {false, true, true},  {true, true, true},  {true, false, true},
    };
    const bool known = exif_value >= 1 && exif_value <= (int)G_N_ELEMENTS(orientations);
    const Orientation orientation = orientations[known ? exif_value - 1 : 0];
    Image upright = {
        .width = orientation.transposed ? stored->height : stored->width,
        .height = orientation.transposed ? stored->width : stored->height,
        .pixels = g_new0(Pixel, (size_t)stored->width * (size_t)stored->height),
    };
    const Pixel *pixel = stored->pixels;
    for (int row = 0; row < stored->height; row++) {
        const int y = orientation.rows_reversed ? stored->height - 1 - row : row;
        for (int column = 0; column < stored->width; column++) {
            const int x = orientation.columns_reversed ? stored->width - 1 - column : column;
            upright.pixels[orientation.transposed ? x * upright.width + y : y * upright.width + x] =
                *pixel++;
        }
    }
    return upright;
}

bool image_read(Image *image, FILE *stream, int side, const Budget *budget, Error *error)
{
    Decoding decoding = {.stream = stream, .budget = budget, .error = error, .side = side};
    if (!decode(&decoding)) {
        reducer_free(&decoding.reducer);
        return false;
    }
    Image stored = reducer_result(&decoding.reducer);
    reducer_free(&decoding.reducer);
    *image = turned_upright(&stored, decoding.orientation);
    image_free(&stored);
    return true;
}

static FILE *open_regular_file(const char *path, Error *error)
{
    /* Without O_NONBLOCK, opening a pipe that nobody writes to would wait for ever. */
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "rb");
    struct stat status;
    if (!stream || fstat(descriptor, &status) != 0)
        error_set(error, "%s", error_cause(errno));
    else if (S_ISREG(status.st_mode))
        return stream;
    else
        error_set(error, S_ISDIR(status.st_mode) ? _("a folder, not a picture file")
                                                 : _("a pipe or a device, not a picture file"));
    if (stream)
        fclose(stream);
    else if (descriptor >= 0)
        close(descriptor);
    return NULL;
}

bool image_load(Image *image, const char *path, const Budget *budget, Error *error)
{
    return image_load_small(image, path, IMAGE_KEPT_SIDE, budget, error);
}

bool image_load_small(Image *image, const char *path, int side, const Budget *budget, Error *error)
{
    FILE *stream = open_regular_file(path, error);
    if (!stream)
        return error_locate(error, path, 0);
    const bool done = image_read(image, stream, side, budget, error);
    fclose(stream);
    return done || error_locate(error, path, 0);
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}
