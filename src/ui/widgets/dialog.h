/* A message over the screen, with a few choices. */
#ifndef UI_WIDGETS_DIALOG_H
#define UI_WIDGETS_DIALOG_H

#include "ui/app/app.h"

enum { DIALOG_BUTTONS = 5, DIALOG_DISMISSED = -1 };

typedef struct {
    const char *label; /* a string constant, or its translation */
    Key key;           /* chooses it at once; 0 for none */
} DialogButton;

typedef struct {
    const char *title;
    const char *text; /* wrapped, and divided by newlines */
    Tone tone;
    DialogButton buttons[DIALOG_BUTTONS]; /* Enter takes the first; with none there is just "OK" */
    /* Runs after the dialog has closed, with a button's index or DIALOG_DISMISSED. May be NULL. */
    void (*chosen)(void *owner, int button);
    void *owner;
    /* If set, the undo keys close the dialog and call this. */
    void (*undo)(void *owner);
} Dialog;

/* Copies the title and the text. */
void dialog_open(App *app, const Dialog *dialog);
void dialog_show_error(App *app, const char *title, const Error *error);

#endif
