/* The browser's pictures: a level on a card, and how much of a collection is solved. */
#ifndef UI_SOKOBAN_BROWSER_CARDS_H
#define UI_SOKOBAN_BROWSER_CARDS_H

#include "play/sokoban/progress.h"
#include "puzzlegames/sokoban_collection.h"
#include "ui/app/frame.h"

typedef struct {
    const CollectionEntry *entry;
    int number;
    const LevelRecord *record; /* NULL if it is not solved */
    bool chosen;
    int scale; /* the most, as card_scale gives it */
    bool under_way;
    bool is_built_in;
} Card;

/* The scale that suits most of a collection on cards of that size, so that they look alike. At 0,
 * a square is half a character. */
int card_scale(const Collection *collection, Rect place);
/* Empty if the title only repeats the number. */
const char *card_title(const CollectionEntry *entry, int number);
void card_draw(Frame *frame, Rect place, const Card *card);
/* Fills the row with a bar and "12 of 155 solved". */
void card_draw_progress(Frame *frame, Rect row, size_t solved, size_t count);

#endif
