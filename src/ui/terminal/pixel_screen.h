/* Sends a frame that has real pixels in it: the text and the blocks of pixels that have changed.
 * Curses cannot be left the text, because it saves bytes by scrolling, shifting and rewriting
 * cells that it takes for blank, and each of those tears an image. */
#ifndef UI_TERMINAL_PIXEL_SCREEN_H
#define UI_TERMINAL_PIXEL_SCREEN_H

#include "ui/terminal/canvas.h"
#include "ui/terminal/graphics.h"
#include "ui/terminal/theme.h"

/* What the terminal is showing. Start with `PixelScreen screen = {0}`. */
typedef struct {
    GraphicsMode mode;
    int width;
    int height;
    struct ShownCell *cells; /* NULL while curses has the screen */
    GHashTable *stored;      /* the ids of the bitmaps that kitty holds */
    uint32_t last_placement;
} PixelScreen;

/* Each adds what is to be sent to `out`. */
void pixel_screen_show(PixelScreen *screen, const Canvas *canvas, const Look *look,
                       GraphicsMode mode, GString *out);
/* Takes every image away, and forgets the screen. */
void pixel_screen_end(PixelScreen *screen, GString *out);

#endif
