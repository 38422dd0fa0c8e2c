/* A screenful of cells in memory. Screens draw all of it for each frame, and the terminal sends
 * only what changed. Drawing outside the clip is ignored, and no control character gets in. */
#ifndef UI_TERMINAL_CANVAS_H
#define UI_TERMINAL_CANVAS_H

#include "image/bitmap.h"
#include "puzzlegames/error.h"
#include "ui/terminal/color.h"
#include "ui/terminal/rect.h"

#include <stdint.h>

enum { CANVAS_LARGEST_SIDE = 1000 };
enum { CANVAS_MOST_MARKS = 4 }; /* on one glyph: as many as curses holds */
enum { STYLE_BOLD = 1, STYLE_REVERSE = 2, STYLE_UNDERLINE = 4, STYLE_DIM = 8 };

typedef struct {
    Color fg;
    Color bg;
    unsigned flags;
} Style;

#define STYLE_PLAIN ((Style){COLOR_NONE, COLOR_NONE, 0})

typedef struct {
    uint32_t glyph; /* 0 in the right half of a wide one */
    Style style;
    uint32_t marks[CANVAS_MOST_MARKS]; /* the combining marks on the glyph, and then zeros */
    const Bitmap *bitmap; /* not NULL if the cell shows real pixels: those of this cell of it */
    uint16_t column, row;
} CanvasCell;

typedef struct {
    int width;
    int height;
    CanvasCell *cells;
    Rect clip;
    bool ascii; /* lines, arrows and the like become their ASCII likeness, and all else '?' */
    bool keeps_scripts; /* even so, what has the same width on every terminal stays */
    bool has_picture;   /* which real pixels would show better */
    bool has_bitmap;
} Canvas;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/* Blanks the canvas at this size. */
void canvas_reset(Canvas *canvas, int width, int height, bool ascii);
void canvas_free(Canvas *canvas);
/* Of every cell, and of one row without its styles. */
uint64_t canvas_hash(const Canvas *canvas);
uint64_t canvas_hash_glyphs(const Canvas *canvas, int y);
/* Narrows the clip, and returns the old one for the caller to put back in `canvas->clip`. */
Rect canvas_clip(Canvas *canvas, Rect rect);

/* A glyph is a code point, such as U'●'. A combining mark joins the glyph before it.
 * These three return the columns taken. */
int canvas_put(Canvas *canvas, int x, int y, uint32_t glyph, Style style);
int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text);
int canvas_textf(Canvas *canvas, int x, int y, Style style, const char *format, ...)
    PRINTF_LIKE(5, 6);
/* In the first row of `box`; what does not fit ends in an ellipsis. */
int canvas_label(Canvas *canvas, Rect box, Align align, Style style, const char *text);
int canvas_labelf(Canvas *canvas, Rect box, Align align, Style style, const char *format, ...)
    PRINTF_LIKE(5, 6);
/* Wraps at spaces and newlines, and between Chinese characters. Returns the rows that all of it
 * needs; `canvas` may be NULL. */
int canvas_paragraph(Canvas *canvas, Rect box, Align align, Style style, const char *text);
int canvas_paragraph_rows(const char *text, int width);

/* Restyles one cell, and leaves its glyph. */
void canvas_restyle(Canvas *canvas, int x, int y, Style style);
/* Unlike the others, this replaces the background even with COLOR_NONE. */
void canvas_fill(Canvas *canvas, Rect rect, uint32_t glyph, Style style);
/* A line with round corners, on the rectangle's outermost cells. */
void canvas_border(Canvas *canvas, Rect rect, Style style);

/* Square pixels, one column wide and half a row high: `y` counts half rows. See look_has_pixels. */
void canvas_pixel(Canvas *canvas, int x, int y, Color color);
void canvas_pixels(Canvas *canvas, Rect pixels, Color color);
/* Half a pixel: `x` counts half columns too. A cell holds two colours, so the rest of it keeps
 * only one besides this. */
void canvas_quarter(Canvas *canvas, int x, int y, Color color);

/* Real pixels, from that cell of the bitmap on. It must last until the frame has been shown. */
void canvas_bitmap(Canvas *canvas, Rect rect, const Bitmap *bitmap, int column, int row);

#endif
