/* Finds out whether the terminal shows real pixels, and how large its cells are. Nothing is asked
 * until a picture is on the screen, and no frame waits for the answer. */
#ifndef UI_TERMINAL_GRAPHICS_H
#define UI_TERMINAL_GRAPHICS_H

#include "image/bitmap.h"
#include "ui/terminal/rect.h"

typedef enum { GRAPHICS_AUTO, GRAPHICS_CELLS, GRAPHICS_SIXEL, GRAPHICS_KITTY } GraphicsMode;

/* By mode, and then NULL. */
extern const char *const graphics_mode_names[];
/* -1 if there is none. */
int graphics_mode_named(const char *name);

/* Start with `Graphics graphics = {0}`. */
typedef struct {
    GraphicsMode wanted;
    bool has_sixel;
    bool has_kitty;
    PixelSize reported_cell;

    bool asked_features;
    bool asked_colours;
    Rect asked_in; /* the window whose cell size was last asked for */
    int unanswered;
    double asked_at;
    bool may_have_littered;
} Graphics;

/* Never GRAPHICS_AUTO. */
GraphicsMode graphics_mode(const Graphics *graphics);
/* Zeroes for GRAPHICS_CELLS. */
PixelSize graphics_cell(const Graphics *graphics);

/* Sends what has yet to be asked. Call it before each frame that has a picture. */
void graphics_ask(Graphics *graphics, Rect window);
/* `report` is an answer without its ESC. True if the screen should be repainted. */
bool graphics_take_report(Graphics *graphics, const char *report);
/* Whether an answer may still come, which would be typed at the shell's prompt if we left. */
bool graphics_is_waiting(const Graphics *graphics);

#endif
