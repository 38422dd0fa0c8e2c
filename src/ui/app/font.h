/* Capitals and digits five pixels high, for large tiles and the menu's heading. */
#ifndef UI_APP_FONT_H
#define UI_APP_FONT_H

#include "ui/terminal/canvas.h"

enum { FONT_HEIGHT = 5 };

/* In pixels at scale 1. */
int font_width(const char *text);
/* `y` counts half rows, as for canvas_pixel. */
void font_draw(Canvas *canvas, int x, int y, int scale, Color color, const char *text);

#endif
