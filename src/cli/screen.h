/* What the commands with a screen share: starting the front end, with the menu underneath. */
#ifndef CLI_SCREEN_H
#define CLI_SCREEN_H

#include "cli/command.h"
#include "ui/app/app.h"

/* Pushes the command's screen. It runs before the terminal is touched, so false ends the program
 * with the error and STATUS_UNUSABLE. */
typedef bool ScreenOpener(App *app, const Arguments *arguments, Error *error);

/* `open` may be NULL, for the menu alone. */
Status screen_run(const Arguments *arguments, ScreenOpener *open);

#endif
