/* The screen on which Sokoban is played. If one is open already, each of these but
 * sokoban_screen_test returns to it rather than opening another. */
#ifndef UI_SOKOBAN_PLAY_SOKOBAN_SCREEN_H
#define UI_SOKOBAN_PLAY_SOKOBAN_SCREEN_H

#include "play/sokoban/level_session.h"
#include "ui/sokoban/common/context.h"

/* Takes the collection, even on failure. Level 0 is the one that was last played, if it is of this
 * collection, and else the first unsolved one. */
bool sokoban_screen_open(SokobanContext *context, Collection *collection, int number, Error *error);
/* For the editor: nothing is saved or recorded. */
bool sokoban_screen_test(SokobanContext *context, const Level *level, const char *title,
                         Error *error);
/* Takes a session whose collection, if it has one, has not been read. */
void sokoban_screen_begin(SokobanContext *context, PlayMode mode, Session *session);

extern const Binding sokoban_bindings[];

#endif
