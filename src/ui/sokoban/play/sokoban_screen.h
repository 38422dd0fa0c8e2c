/* The screen on which Sokoban is played, and the ways into it. If one is open already, each of
 * these but sokoban_screen_test returns to it rather than opening another. */
#ifndef UI_SOKOBAN_PLAY_SOKOBAN_SCREEN_H
#define UI_SOKOBAN_PLAY_SOKOBAN_SCREEN_H

#include "puzzlegames/sokoban_collection.h"
#include "ui/app/app.h"

/* Where the player left off, or else the first level. */
void sokoban_screen_resume(App *app);
/* Takes the collection, even on failure. Level 0 is the one that was last played, if it is of this
 * collection, and else the first unsolved one. */
bool sokoban_screen_open(App *app, Collection *collection, int number, Error *error);
/* The same for a source that library_open takes. NULL is the collection that was last played. */
bool sokoban_screen_open_source(App *app, const char *source, int number, Error *error);
/* For the editor: nothing is saved or recorded. */
bool sokoban_screen_test(App *app, const Level *level, const char *title, Error *error);

/* Asks for the difficulty first. */
void sokoban_screen_open_endless(App *app);
void sokoban_screen_daily(App *app, const char *date);

void sokoban_screen_preview(Frame *frame, Rect room);

#endif
