/* The help page of a screen: its rules, and its keys as its own table gives them. */
#ifndef UI_WIDGETS_HELP_H
#define UI_WIDGETS_HELP_H

#include "ui/app/app.h"

void help_open(App *app, const Screen *screen);

#endif
