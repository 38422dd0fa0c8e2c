/* Copying levels and moves, and playing those that are pasted. */
#ifndef UI_SOKOBAN_PLAY_CLIPBOARD_H
#define UI_SOKOBAN_PLAY_CLIPBOARD_H

#include "ui/sokoban/play/choices.h"
#include "ui/sokoban/play/current_level.h"

typedef struct {
    const CurrentLevel *current;
    Choices choices;
} Clipboard;

void clipboard_offer_copy(Clipboard *self);
void clipboard_paste(Clipboard *self, const char *text);

#endif
