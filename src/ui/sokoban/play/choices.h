/* A dialog whose buttons each run a function. */
#ifndef UI_SOKOBAN_PLAY_CHOICES_H
#define UI_SOKOBAN_PLAY_CHOICES_H

#include "ui/widgets/dialog.h"

typedef struct {
    DialogButton button; /* left out if it has no label */
    Callback *run;       /* given the owner; may be NULL */
} Choice;

/* It must outlive the dialog. */
typedef struct {
    Callback *runs[DIALOG_BUTTONS];
    void *owner;
} Choices;

void choices_offer(Choices *choices, App *app, void *owner, Dialog dialog, const Choice *list,
                   size_t count);

#endif
