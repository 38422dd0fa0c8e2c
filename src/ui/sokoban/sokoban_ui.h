/* The ways into Sokoban, for the menu and the command line. */
#ifndef UI_SOKOBAN_SOKOBAN_UI_H
#define UI_SOKOBAN_SOKOBAN_UI_H

#include "puzzlegames/sokoban_collection.h"
#include "ui/app/app.h"

/* Where the player left off, or else the first level. */
void sokoban_ui_resume(App *app);

/* `source` is for library_open, or NULL for the collection that was last played. Level 0 is
 * where the player left off in it. */
bool sokoban_ui_play(App *app, const char *source, int number, Error *error);
void sokoban_ui_endless(App *app);
void sokoban_ui_daily(App *app, const char *date);
void sokoban_ui_browse(App *app);

/* These three are as in editor/editor_screen.h. */
void sokoban_ui_edit(App *app);
void sokoban_ui_edit_new(App *app, const char *path);
bool sokoban_ui_edit_level(App *app, const Collection *collection, int number, Error *error);

void sokoban_ui_preview(Frame *frame, Rect room);

#endif
