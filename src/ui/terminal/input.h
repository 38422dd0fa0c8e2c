/* Keys, mouse and pastes, decoded from what the terminal sends. */
#ifndef UI_TERMINAL_INPUT_H
#define UI_TERMINAL_INPUT_H

#include "puzzlegames/text.h"

#include <stdbool.h>
#include <stdint.h>

/* A code point, K_CTRL of a letter, or one of those below. */
typedef uint32_t Key;

#define K_CTRL(letter) ((Key)(letter)&0x1F)

enum {
    K_TAB = '\t',
    K_ENTER = '\r',
    K_ESCAPE = 0x1B,
    K_BACKSPACE = 0x7F,
    K_UP = 0x200000,
    K_DOWN,
    K_LEFT,
    K_RIGHT,
    K_HOME,
    K_END,
    K_PAGE_UP,
    K_PAGE_DOWN,
    K_DELETE,
    K_BACK_TAB,
    K_F1,
    K_SHIFT_UP, /* in the order of the arrows, which they stand for where they are not bound */
    K_SHIFT_DOWN,
    K_SHIFT_LEFT,
    K_SHIFT_RIGHT,
    K_DIRECTIONS,    /* only in a Binding: arrows, WASD and hjkl */
    K_ALT = 0x400000 /* added to a character or an arrow */
};

/* Of the left button, but for the last four. */
typedef enum {
    MOUSE_PRESS,
    MOUSE_DRAG,
    MOUSE_RELEASE,
    MOUSE_RIGHT_PRESS,
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN,
    MOUSE_HOVER /* only while the frame asks for it */
} MouseKind;

typedef struct {
    MouseKind kind;
    int x;
    int y;
} Mouse;

typedef enum {
    INPUT_NONE,
    INPUT_KEY,
    INPUT_MOUSE,
    INPUT_PASTE,
    INPUT_PASTE_TOO_LONG,
    INPUT_REPORT,       /* an answer about graphics: `paste` has it without its ESC */
    INPUT_STATUS_REPORT /* the terminal's answer to ESC [ 5 n */
} InputKind;

typedef struct {
    InputKind kind;
    Key key;
    Mouse mouse;
    const char *paste; /* with LF line ends; valid until the decoder is next fed */
} Input;

enum { INPUT_PASTE_LIMIT_MIB = 16, INPUT_KIOSK_PASTE_LIMIT_KIB = 256 };

/* Reads what terminfo leaves over: UTF-8, mouse reports, pastes, and keys that it does not name.
 * Start with `Decoder decoder = {0}`. */
typedef struct {
    char pending[128];
    int length;
    bool has_alt; /* the next character was typed with Alt */
    bool pasting;
    bool is_for_kiosk; /* which has the lower limit on a paste */
    Text paste;
} Decoder;

/* Takes a byte, or a K_ key that terminfo has named. A lone Esc is the caller's to recognise:
 * feed K_ESCAPE only when a sequence follows it, or in a paste. */
Input decoder_feed(Decoder *decoder, Key code);
/* The quick way through a paste's text. Returns how many bytes it took, which may be none. */
size_t decoder_feed_paste(Decoder *decoder, const char *bytes, size_t count);
/* Whether it is inside an answer that Esc and a backslash end. */
bool decoder_is_in_string(const Decoder *decoder);
/* Gives up on a sequence or a paste whose end never came. */
void decoder_reset(Decoder *decoder);

#endif
