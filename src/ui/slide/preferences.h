/* How the player likes the tiles coloured, and the mouse to move them. */
#ifndef UI_SLIDE_PREFERENCES_H
#define UI_SLIDE_PREFERENCES_H

#include "ui/app/app.h"

typedef enum { SCHEME_PLAIN, SCHEME_ROWS, SCHEME_FRINGE } SlideScheme;
typedef enum { SLIDE_ON_CLICK, SLIDE_ON_DRAG, SLIDE_ON_HOVER } SlideMouse;

SlideScheme slide_scheme(App *app);
SlideMouse slide_mouse(App *app);
void slide_preferences_open(App *app);

#endif
