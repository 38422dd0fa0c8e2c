/* The picture puzzle as the menu shows it. */
#include "ui/picture/start.h"

#include "base/paths.h"
#include "image/image.h"

#include <glib.h>

enum { SIDE = 3, BRIGHT = 128 };

/* One swap from done. */
static const int pieces[SIDE * SIDE] = {0, 1, 5, 3, 4, 2, 6, 7, 8};

static Color color_of(Pixel pixel)
{
    const int ansi = (pixel.red >= BRIGHT ? ANSI_RED : 0) |
                     (pixel.green >= BRIGHT ? ANSI_GREEN : 0) |
                     (pixel.blue >= BRIGHT / 2 ? ANSI_BLUE : 0);
    return COLOR(pixel.red << 16 | pixel.green << 8 | pixel.blue, ansi);
}

/* `place` counts half rows. */
static void draw_piece(Frame *frame, const Image *image, int piece, Rect place)
{
    static const char shades[] = " .:+#@";
    for (int y = 0; y < place.height; y++) {
        const int row = (piece / SIDE * place.height + y) * image->height / (SIDE * place.height);
        for (int x = 0; x < place.width; x++) {
            const int column =
                (piece % SIDE * place.width + x) * image->width / (SIDE * place.width);
            const Pixel pixel = image->pixels[row * image->width + column];
            const int shade = pixel_brightness(pixel) * (int)(sizeof shades - 1) / 256;
            if (frame->look->depth != DEPTH_NONE)
                canvas_pixel(frame->canvas, place.x + x, place.y + y, color_of(pixel));
            else
                canvas_put(frame->canvas, place.x + x, (place.y + y) / 2, (uint32_t)shades[shade],
                           STYLE_PLAIN);
        }
    }
}

void picture_preview(Frame *frame, Rect room)
{
    g_autofree char *path = path_of_resource("pictures/menu.png");
    Image image;
    if (!image_load(&image, path, NULL, NULL))
        return;
    /* In pixels. Characters cannot draw a gap of half a row. */
    const int gap = look_has_pixels(frame->look) ? 1 : 2;
    const int most_height = MIN((2 * room.height - 2 * gap) / SIDE,
                                (room.width - 2 * gap) / SIDE * image.height / image.width);
    const int height = most_height / gap * gap;
    const int width = (height * image.width + image.height / 2) / image.height;
    const Rect all = rect_centred(room, SIDE * width + 2 * gap, (SIDE * height + 2 * gap + 1) / 2);
    for (int cell = 0; cell < SIDE * SIDE; cell++)
        draw_piece(frame, &image, pieces[cell],
                   (Rect){all.x + cell % SIDE * (width + gap),
                          2 * all.y + cell / SIDE * (height + gap), width, height});
    image_free(&image);
}
