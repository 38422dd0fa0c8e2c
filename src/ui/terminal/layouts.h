/* Keyboard layouts and input methods other than the Latin ones. */
#ifndef UI_TERMINAL_LAYOUTS_H
#define UI_TERMINAL_LAYOUTS_H

#include "ui/terminal/input.h"

/* What the key that gave this character gives on a US keyboard, or 0 if that is not known. */
Key layouts_latin_key(Key character);

#endif
