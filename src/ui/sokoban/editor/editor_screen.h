/* The Sokoban level editor. None of these drops an unsaved draft without asking. */
#ifndef UI_SOKOBAN_EDITOR_EDITOR_SCREEN_H
#define UI_SOKOBAN_EDITOR_EDITOR_SCREEN_H

#include "puzzlegames/sokoban_collection.h"
#include "ui/app/app.h"

/* Resumes the draft, or asks for the size of a new level. */
void editor_screen_open(App *app);
/* A new level, which Ctrl+S saves at `path`. */
void editor_screen_open_new(App *app, const char *path);
/* A bad level can be edited too, unless its board could not be read at all. */
bool editor_screen_can_edit(const Collection *collection, int number, Error *error);
/* Edits a copy of level `number`. Ctrl+S puts it back if it came from a file of the player's. */
bool editor_screen_open_level(App *app, const Collection *collection, int number, Error *error);

#endif
