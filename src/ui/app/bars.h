/* What surrounds every screen: the title bar, the message, the status line and the footer. */
#ifndef UI_APP_BARS_H
#define UI_APP_BARS_H

#include "ui/app/screen.h"

enum { FOOTER_ITEMS = 32 };

/* Where each key stands in the footer, so that it can be clicked. */
typedef struct {
    const Binding *bindings[FOOTER_ITEMS];
    Rect places[FOOTER_ITEMS];
    int count;
} Footer;

/* `track` is the music that is playing, or NULL. */
void bars_draw_title(Frame *frame, const char *name, const char *track);
void bars_draw_status(Frame *frame);
/* A long message grows upwards, over the screen. */
void bars_draw_message(Frame *frame, Tone tone, const char *message);
Footer bars_draw_footer(Frame *frame, const Screen *screen);
/* Replaces everything with the size that the window needs. */
void bars_draw_too_small(Frame *frame);

const Binding *footer_binding_at(const Footer *footer, int x, int y);

#endif
