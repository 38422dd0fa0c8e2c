/* Copying levels and moves, and playing those that are pasted. */
#ifndef UI_SOKOBAN_PLAY_CLIPBOARD_H
#define UI_SOKOBAN_PLAY_CLIPBOARD_H

#include "ui/sokoban/play/current_level.h"

void clipboard_offer_copy(CurrentLevel *current);
void clipboard_paste(CurrentLevel *current, const char *text);

#endif
