/* A screen's keys are one table, which also feeds the footer, the help page and Settings. */
#ifndef UI_APP_BINDING_H
#define UI_APP_BINDING_H

#include "base/translate.h"
#include "ui/app/keymap.h"

/* K_DIRECTIONS stands for twelve slots. */
enum { BINDING_KEYS = 4, BINDING_SLOTS = BINDING_KEYS + 11 };

/* A table of them ends with {0}, and has a row in menu/key_pages.c. The first that matches, and is
 * on offer, wins. Its texts are marked with N_(). */
typedef struct {
    int action;
    Key keys[BINDING_KEYS]; /* the standard ones; letters are in lower case, and match either */
    const char *label;      /* for the footer, which drops the last ones first; NULL for none */
    const char *help;       /* for the help page; NULL for none */
    /* Stored, so it never changes. Bindings of one name are rebound together; NULL for never. */
    const char *name;
} Binding;

typedef struct {
    int action;
    Key key; /* the table's own, whatever the player has put in its place */
    int dx;  /* for a direction: -1, 0 or 1, with y growing downwards */
    int dy;
} Event;

typedef struct {
    KeySlot at[BINDING_SLOTS];
    int count;
} KeySlots;

/* The directions are the arrows, WASD and hjkl, in that order. */
KeySlots binding_slots(const Binding *binding);
Event binding_event(const Binding *binding, Key standard);

/* The first key that does it now, or 0. */
Key binding_first_key(const Binding *binding, const Keymap *keymap);
/* "u" for the footer, or "u, Ctrl+Z, Backspace" for the help page, which is to be freed. */
KeyName binding_name_first_key(const Binding *binding, const Keymap *keymap, bool ascii);
char *binding_name_all_keys(const Binding *binding, const Keymap *keymap);

#endif
