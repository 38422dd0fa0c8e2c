/* What a screen draws into: the room between the title bar and the status line, and their words. */
#ifndef UI_APP_FRAME_H
#define UI_APP_FRAME_H

#include "puzzlegames/text.h"
#include "ui/terminal/canvas.h"
#include "ui/terminal/theme.h"

typedef enum { TONE_PLAIN, TONE_GOOD, TONE_WARNING, TONE_BAD } Tone;

enum { FRAME_STATS = 8, FRAME_FOLDED_ROWS = 2 };

typedef struct {
    char label[64];
    char value[128];
} FrameStat;

typedef struct {
    Canvas *canvas;
    const Look *look;
    const Palette *palette;
    Rect area;  /* 80 by 20 in a window of 80 by 24 */
    Rect board; /* the screen may set this, and a dialog then keeps clear of it if it can */

    bool is_folded;
    bool wants_hover; /* the screen sets this to be sent MOUSE_HOVER */

    char title[512];
    char message[1024];
    Tone message_tone;
    FrameStat stats[FRAME_STATS];
    int stat_count;
    int needed_width; /* of the window, if it is too small */
    int needed_height;
} Frame;

/* For a canvas that has just been reset. */
Frame frame_begin(Canvas *canvas, const Look *look);

/* If the area is smaller than this, returns false and has the needed size shown instead. Until
 * the window grows, the screen gets no input but Esc and quit. */
bool frame_require(Frame *frame, int width, int height);
/* Gives the area FRAME_FOLDED_ROWS more rows: the status joins the title bar, and a message covers
 * the area's last row. */
void frame_fold(Frame *frame);
/* Follows the screen's name in the title bar. */
void frame_title(Frame *frame, const char *format, ...) PRINTF_LIKE(2, 3);
/* Adds "Moves 12" to the status line. */
void frame_stat(Frame *frame, const char *label, const char *format, ...) PRINTF_LIKE(3, 4);
/* The line under the board, unless a notice is there. */
void frame_message(Frame *frame, Tone tone, const char *format, ...) PRINTF_LIKE(3, 4);

Style frame_tone_style(const Frame *frame, Tone tone);
Style frame_muted_style(const Frame *frame);
Style frame_heading_style(const Frame *frame);
/* For the chosen row or button; it shows without colour too. */
Style frame_chosen_style(const Frame *frame);
/* A blank box with a border and a heading, for an overlay. Returns the room inside. */
Rect frame_panel(Frame *frame, Rect box, Tone tone, const char *heading);

#endif
