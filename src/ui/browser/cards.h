/* The browser's pictures: a level on a card, and how much of a collection is solved. */
#ifndef UI_BROWSER_CARDS_H
#define UI_BROWSER_CARDS_H

#include "play/sokoban_progress.h"
#include "puzzlegames/sokoban_collection.h"
#include "ui/core/frame.h"

typedef struct {
    const CollectionEntry *entry;
    int number;
    const LevelRecord *record; /* NULL if it is not solved */
    bool chosen;
} Card;

void card_draw(Frame *frame, Rect place, const Card *card);
/* Fills the row with a bar and "12 of 155 solved". */
void card_draw_progress(Frame *frame, Rect row, size_t solved, size_t count);

#endif
