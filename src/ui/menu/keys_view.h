/* One page of the Keys screen: its rows, and the key that the cursor is on. */
#ifndef UI_MENU_KEYS_VIEW_H
#define UI_MENU_KEYS_VIEW_H

#include "ui/app/frame.h"
#include "ui/menu/key_pages.h"

typedef struct {
    const Keymap *keymap;
    int page;
    GArray *rows; /* of KeyRow */
    int row;
    int column;
    int top;      /* the first line in view */
    Rect chooser; /* of the page */
    Rect box;     /* of the rows */
    GArray *places;
} KeysView;

/* Wraps round, and puts the cursor at the top. Start with `KeysView view = {.keymap = ...}`. */
void keys_view_show_page(KeysView *view, int page);
void keys_view_free(KeysView *view);
void keys_view_draw(KeysView *view, Frame *frame);

void keys_view_move(KeysView *view, int columns, int rows);
/* Puts the cursor on the key that was drawn there. False if there is none. */
bool keys_view_point(KeysView *view, int x, int y);
const Binding *keys_view_binding(const KeysView *view);
KeySlot keys_view_slot(const KeysView *view);

#endif
