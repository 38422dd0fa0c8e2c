/* The Sokoban level editor. None of these drops an unsaved draft without asking. */
#ifndef UI_SOKOBAN_EDITOR_EDITOR_SCREEN_H
#define UI_SOKOBAN_EDITOR_EDITOR_SCREEN_H

#include "ui/sokoban/common/context.h"

/* Resumes the draft, or asks for the size of a new level. */
void editor_screen_open(SokobanContext *context);
/* A new level, which Ctrl+S saves at `path`. */
void editor_screen_open_new(SokobanContext *context, const char *path);
/* A file of the player's opens whole, at level `number`, or with 0 at the list of its levels. Of
 * any other collection, that level is copied, or with 0 all of them. */
bool editor_screen_open_level(SokobanContext *context, const Collection *collection, int number,
                              Error *error);
/* The level in hand was won in a test. */
void editor_screen_take_win(SokobanContext *context, const char *steps, bool helped);

extern const Binding editor_levels_bindings[];
extern const Binding editor_check_bindings[];
extern const Binding editor_bindings[];

#endif
