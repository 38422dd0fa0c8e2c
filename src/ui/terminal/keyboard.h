/* Reads the terminal's bytes in bulk, where curses would take them one at a time, and tells Esc
 * from Alt and from the start of a sequence. Start with `Keyboard keyboard = {0}`. */
#ifndef UI_TERMINAL_KEYBOARD_H
#define UI_TERMINAL_KEYBOARD_H

#include "ui/terminal/input.h"

enum { KEYBOARD_MOST_NAMED = 24, KEYBOARD_BUFFER_BYTES = 4096 };

typedef struct {
    struct NamedKey {
        const char *bytes;
        Key key;
    } named[KEYBOARD_MOST_NAMED];
    int named_count;
    int escape_delay_ms;
    Decoder decoder;
    double last_read_at;
    size_t start; /* of what has been read and not yet decoded */
    size_t end;
    char buffer[KEYBOARD_BUFFER_BYTES];
} Keyboard;

/* Adds what terminfo says that a key sends. The bytes must stay valid. */
void keyboard_name_key(Keyboard *keyboard, const char *bytes, Key key);
/* INPUT_NONE when there is no more. It waits only briefly, for the rest of a key or a paste. */
Input keyboard_read(Keyboard *keyboard);

#endif
