/* Every screen's table of keys, sorted into the pages of the Keys screen, and the clashes in them.
 */
#ifndef UI_MENU_KEY_PAGES_H
#define UI_MENU_KEY_PAGES_H

#include "ui/app/binding.h"

enum { KEY_PAGE_TABLES = 10 };

typedef struct {
    const char *screen; /* marked with N_() */
    const Binding *bindings;
    const char *typed; /* characters that the screen takes before its table; may be NULL */
    bool scrolls;      /* it does so with PgUp, PgDn, Home and End */
} KeyTable;

typedef struct {
    const char *name; /* marked with N_() */
    KeyTable tables[KEY_PAGE_TABLES + 1];
} KeyPage;

extern const KeyPage key_pages[];
extern const int key_page_count;

typedef struct {
    const KeyTable *table;
    const Binding *binding;
    KeySlots slots; /* those that no earlier row of this page, or the first page, has */
} KeyRow;

/* An array of KeyRow. Each of the four directions has a row. */
GArray *key_page_rows(int page);

typedef struct {
    const KeyTable *table;
    const Binding *binding;
    KeySlot slot;
} KeyClash;

/* An array of KeyClash: the other slots that have `key` on a screen where this slot is too. Slots
 * with the same standard key do not clash, as their screen offers one at a time. */
GArray *key_clashes(const Keymap *keymap, KeySlot slot, Key key);
/* A screen of this slot's that takes `key` for itself, or NULL. */
const KeyTable *key_taken_by(KeySlot slot, Key key);
/* What a slot of this binding does, in the present language. */
const char *key_words(const Binding *binding, KeySlot slot);

#endif
