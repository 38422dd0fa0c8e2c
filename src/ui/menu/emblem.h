/* Small pictures for the menu's rows that are not games. */
#ifndef UI_MENU_EMBLEM_H
#define UI_MENU_EMBLEM_H

#include "ui/app/frame.h"

/* `rows` end with NULL and are all as long. '#', '+', 'o' and '=' stand for the tile, home, wall
 * and frame colours, and a space for nothing. It is centred in `room`, as large as fits. */
void emblem_draw(Frame *frame, Rect room, const char *const *rows);

#endif
