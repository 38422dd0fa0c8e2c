/* The menu, which lies at the bottom of the stack of screens. */
#ifndef UI_MENU_MENU_H
#define UI_MENU_MENU_H

#include "ui/app/app.h"

void menu_open(App *app);

extern const Binding menu_bindings[];

#endif
