/* Shortens a solved level's best solution, or a stretch of it, while the player watches. */
#ifndef UI_SOKOBAN_PLAY_SHORTEN_SCREEN_H
#define UI_SOKOBAN_PLAY_SHORTEN_SCREEN_H

#include "ui/sokoban/common/context.h"

/* Each gain goes into the player's progress. Does nothing if the level has no record. */
void shorten_screen_open(SokobanContext *context, const Level *level, const char *title,
                         int orientation);

extern const Binding shorten_bindings[];

#endif
