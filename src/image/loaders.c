/* HEIC, AVIF, WebP, GIF, BMP and TIFF, through gdk-pixbuf's loaders. Some of those return what
 * they have of a file that is cut off, so each format says how to tell. */
#include "base/translate.h"
#include "image/decoding.h"
#include "image/exif.h"
#include "image/pixbuf.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK = 1 << 20, RIFF_HEADER = 12, CHUNK_HEADER = 8 };

typedef struct {
    const PixbufLibrary *library;
    GdkPixbufLoader *loader;
    Decoding *decoding;
    bool oversized;
    int64_t rows; /* that the loader has announced */
} Loading;

typedef struct {
    const char *name;
    const char *magic; /* '?' is any byte */
    const char *loader;
    const char *package; /* Debian's */
    bool (*is_whole)(Loading *loading);
    const char *end_marker; /* supplied in case the file lacks it */
} Format;

static bool has_every_row(Loading *loading)
{
    const PixbufLibrary *library = loading->library;
    const GdkPixbuf *pixbuf = library->gdk_pixbuf_loader_get_pixbuf(loading->loader);
    return pixbuf && loading->rows >= library->gdk_pixbuf_get_height(pixbuf);
}

/* Walks a WebP's chunks, and on the way takes the orientation, which its loader ignores. */
static bool has_whole_chunks(Loading *loading)
{
    FILE *stream = loading->decoding->stream;
    fseek(stream, 0, SEEK_END);
    const long length = ftell(stream);
    struct {
        char name[4];
        uint32_t size;
    } chunk;
    bool has_pixels = false;
    for (long at = RIFF_HEADER;
         fseek(stream, at, SEEK_SET) == 0 && fread(&chunk, CHUNK_HEADER, 1, stream) == 1;) {
        const uint32_t size = GUINT32_FROM_LE(chunk.size);
        if (size > length - at - CHUNK_HEADER || chunk.name[0] == '\0')
            break;
        has_pixels |= !memcmp(chunk.name, "VP8 ", 4) || !memcmp(chunk.name, "VP8L", 4) ||
                      !memcmp(chunk.name, "ANMF", 4);
        if (!memcmp(chunk.name, "EXIF", 4)) {
            uint8_t exif[UINT16_MAX];
            const size_t count = fread(exif, 1, MIN(size, sizeof exif), stream);
            exif_read_orientation(exif, count, &loading->decoding->orientation);
        }
        at += CHUNK_HEADER + (long)size + size % 2;
    }
    return has_pixels;
}

#define HEIF_LOADER "heif/avif", "heif-gdk-pixbuf"
#define OWN_PACKAGE "libgdk-pixbuf-2.0-0"
static const Format formats[] = {
    {"AVIF", "????ftypavi", HEIF_LOADER, NULL, NULL},
    {"HEIC", "????ftyphe", HEIF_LOADER, NULL, NULL},
    {"HEIF", "????ftypmif", HEIF_LOADER, NULL, NULL},
    {"HEIF", "????ftypmsf", HEIF_LOADER, NULL, NULL},
    {"WebP", "RIFF????WEBP", "webp", "webp-pixbuf-loader", has_whole_chunks, NULL},
    {"GIF", "GIF8", "gif", OWN_PACKAGE, NULL, ";"},
    {"BMP", "BM", "bmp", OWN_PACKAGE, has_every_row, NULL},
    {"TIFF", "II*", "tiff", OWN_PACKAGE, NULL, NULL},
    {"TIFF", "MM?*", "tiff", OWN_PACKAGE, NULL, NULL},
};

static const Format *format_of(const uint8_t magic[IMAGE_MAGIC_SIZE])
{
    for (const Format *format = formats; format < formats + G_N_ELEMENTS(formats); format++) {
        size_t i = 0;
        while (format->magic[i] &&
               (format->magic[i] == '?' || (uint8_t)format->magic[i] == magic[i]))
            i++;
        if (!format->magic[i])
            return format;
    }
    return NULL;
}

static void check_size(GdkPixbufLoader *loader, int width, int height, void *data)
{
    Loading *loading = data;
    if (decoding_accepts_size(loading->decoding, (uint32_t)width, (uint32_t)height))
        return;
    loading->oversized = true;
    loading->library->gdk_pixbuf_loader_set_size(loader, 0, 0); /* which makes it stop */
}

static void count_rows(GdkPixbufLoader *loader, int x, int y, int width, int height, void *data)
{
    (void)loader, (void)x, (void)y, (void)width;
    ((Loading *)data)->rows += height;
}

static bool feed(Loading *loading, const Format *format)
{
    const PixbufLibrary *library = loading->library;
    Decoding *decoding = loading->decoding;
    uint8_t *block = g_malloc(BLOCK);
    bool fed = true;
    for (size_t count; fed && (count = fread(block, 1, BLOCK, decoding->stream)) > 0;)
        fed = !decoding_cancelled(decoding) && !loading->oversized &&
              library->gdk_pixbuf_loader_write(loading->loader, block, count, NULL);
    g_free(block);
    if (fed && format->end_marker)
        fed = library->gdk_pixbuf_loader_write(loading->loader, (const guchar *)format->end_marker,
                                               strlen(format->end_marker), NULL);
    g_autoptr(GError) trouble = NULL; /* without a place for it, some loaders report success */
    const bool closed = library->gdk_pixbuf_loader_close(loading->loader, &trouble);

    if (loading->oversized)
        return false;
    if (decoding_cancelled(decoding))
        return error_set(decoding->error, IMAGE_CANCELLED);
    if (fed && format->is_whole && !format->is_whole(loading))
        return error_set(decoding->error, IMAGE_CUT_OFF);
    return (fed && closed && library->gdk_pixbuf_loader_get_pixbuf(loading->loader)) ||
           error_set(decoding->error, _("the %s picture is cut off, damaged or of a rare kind"),
                     format->name);
}

static void reduce(const PixbufLibrary *library, GdkPixbuf *pixbuf, Decoding *decoding)
{
    Reducer *reducer = &decoding->reducer;
    reducer_start(reducer, library->gdk_pixbuf_get_width(pixbuf),
                  library->gdk_pixbuf_get_height(pixbuf), decoding->side);
    const int channels = library->gdk_pixbuf_get_n_channels(pixbuf);
    const size_t stride = (size_t)library->gdk_pixbuf_get_rowstride(pixbuf);
    for (int y = 0; y < reducer->source_height; y++) {
        const uint8_t *pixel = library->gdk_pixbuf_read_pixels(pixbuf) + (size_t)y * stride;
        for (int x = 0; x < reducer->source_width; x++, pixel += channels) {
            memcpy(&reducer->row[4 * x], pixel, 3);
            reducer->row[4 * x + 3] = channels == 4 ? pixel[3] : UINT8_MAX;
        }
        reducer_add_row(reducer, y, 0, 1);
    }
    const char *orientation = library->gdk_pixbuf_get_option(pixbuf, "orientation");
    if (orientation)
        decoding->orientation = (int)strtol(orientation, NULL, 10);
}

bool image_decode_with_loader(Decoding *decoding, const uint8_t magic[IMAGE_MAGIC_SIZE])
{
    const Format *format = format_of(magic);
    if (!format)
        return error_set(decoding->error,
                         _("not a JPEG, PNG, HEIC, AVIF, WebP, GIF, BMP or TIFF picture"));
    const PixbufLibrary *library = pixbuf_library();
    GdkPixbufLoader *loader =
        library ? library->gdk_pixbuf_loader_new_with_type(format->loader, NULL) : NULL;
    if (!loader)
        return error_set(decoding->error,
                         /* Translators: a format, such as HEIC, and a package's name. */
                         _("%s pictures need a loader for gdk-pixbuf: install the package %s"),
                         format->name, format->package);
    Loading loading = {.library = library, .loader = loader, .decoding = decoding};
    library->g_signal_connect_data(loader, "size-prepared", G_CALLBACK(check_size), &loading, NULL,
                                   0);
    library->g_signal_connect_data(loader, "area-updated", G_CALLBACK(count_rows), &loading, NULL,
                                   0);
    const bool done = feed(&loading, format);
    if (done)
        reduce(library, library->gdk_pixbuf_loader_get_pixbuf(loader), decoding);
    library->g_object_unref(loader);
    return done;
}
