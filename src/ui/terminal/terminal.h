/* The terminal, through curses. No other file includes curses. */
#ifndef UI_TERMINAL_TERMINAL_H
#define UI_TERMINAL_TERMINAL_H

#include "ui/terminal/canvas.h"
#include "ui/terminal/graphics.h"
#include "ui/terminal/input.h"
#include "ui/terminal/theme.h"

typedef struct Terminal Terminal;

typedef struct {
    ColorDepth depth;
    bool unicode;
} TerminalFeatures;

/* Finds out whether there is a terminal to play on, without disturbing it. */
bool terminal_probe(TerminalFeatures *features, Error *error);
/* The whole window, as it is now. */
Rect terminal_window(void);

Terminal *terminal_open(Error *error);
void terminal_close(Terminal *terminal);
/* Hands the terminal back to the shell, and takes it again. */
void terminal_leave(Terminal *terminal);
void terminal_enter(Terminal *terminal);
bool terminal_is_gone(void);

void terminal_use_mouse(Terminal *terminal, bool wanted);
/* Returns the size of a cell if pictures can be drawn in real pixels, and otherwise zeroes. */
PixelSize terminal_use_graphics(Terminal *terminal, GraphicsMode wanted);
void terminal_use_hover(Terminal *terminal, bool wanted);
void terminal_limit_paste(Terminal *terminal, bool is_for_kiosk);
/* Never waits: INPUT_NONE when there is no more. */
Input terminal_read(Terminal *terminal);

/* True while a slow link has not caught up with the frames sent. Drawing should wait, so that
 * the next frame shows the present instead of joining a queue. */
bool terminal_is_behind(const Terminal *terminal);
void terminal_show(Terminal *terminal, const Canvas *canvas, const Look *look);
/* Makes the next frame send every cell. */
void terminal_repaint(void);
/* To the clipboard, by OSC 52, which also works through SSH. */
void terminal_copy(const char *text);
void terminal_ring_bell(void);

#endif
