/* What keys are called. */
#ifndef UI_TERMINAL_KEY_NAME_H
#define UI_TERMINAL_KEY_NAME_H

#include "ui/terminal/input.h"

typedef struct {
    char text[48];
} KeyName;

/* "u", "Ctrl+Z" or "Space", in the present language. Key 0 is "none". */
KeyName key_name(Key key);
/* The same in every language, for the settings file. */
KeyName key_stored_name(Key key);
/* False if no key is stored under that name. */
bool key_from_stored_name(const char *name, Key *key);

Key key_lower_case(Key key);

#endif
