/* The keys that the player has changed. Each stands in for one standard key of one named action,
 * on every screen, and is a line of the settings: "key.undo.u z". Screens never see the change. */
#ifndef UI_APP_KEYMAP_H
#define UI_APP_KEYMAP_H

#include "store/settings.h"
#include "ui/terminal/key_name.h"

typedef struct Keymap Keymap;

typedef struct {
    const char *name; /* a Binding's */
    Key standard;
} KeySlot;

Keymap *keymap_load(Settings *settings);
void keymap_free(Keymap *keymap);

/* The player's key, or else the standard one; 0 if it has been taken away. */
Key keymap_get(const Keymap *keymap, KeySlot slot);
void keymap_set(Keymap *keymap, KeySlot slot, Key key);
void keymap_reset(Keymap *keymap);
int keymap_count_changes(const Keymap *keymap);

/* The arrows, Enter, Esc, F1, Ctrl+C and Ctrl+L keep their jobs and get no other, so that Settings
 * is always within reach. A key chosen for one of them works besides it. */
bool key_is_fixed(Key key);
bool key_slots_equal(KeySlot a, KeySlot b);

#endif
