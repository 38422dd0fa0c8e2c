/* A few labelled fields over the screen: choices, numbers and text. */
#ifndef UI_WIDGETS_FORM_H
#define UI_WIDGETS_FORM_H

#include "ui/app/app.h"
#include "ui/widgets/line_edit.h"

typedef enum { FIELD_CHOICE, FIELD_NUMBER, FIELD_TEXT, FIELD_BUTTON } FieldKind;

typedef struct {
    FieldKind kind;
    const char *label;
    const char *help;           /* shown while the field has the focus; may be NULL */
    const char *const *choices; /* ended by NULL, and translated here; NULL for off and on */
    int low;
    int high;
    int value;                 /* the number, or the index of the choice */
    LineEdit edit;             /* the text, or what a button says */
    void (*open)(void *owner); /* a button's; the form stays open below */
    bool hidden;
} Field;

Field field_choice(const char *label, const char *const *choices, int chosen);
Field field_switch(const char *label, bool on);
Field field_number(const char *label, int low, int high, int value);
Field field_text(const char *label, const char *text);
Field field_button(const char *label, const char *text, void (*open)(void *owner));

typedef struct {
    const char *title;
    const char *button; /* a string constant, or its translation */
    const Field *fields;
    int count;
    /* The rest may be NULL. `changed` also runs at the start, and may alter or hide fields. */
    void (*changed)(void *owner, Field *fields);
    /* False keeps the form open and shows the error. */
    bool (*check)(void *owner, const Field *fields, Error *error);
    /* Each runs after the form has closed. */
    void (*submitted)(void *owner, const Field *fields);
    void (*cancelled)(void *owner);
    void *owner;
} Form;

/* Copies the title, the fields and their choices. */
void form_open(App *app, const Form *form);
/* Swaps the open form for the same one in other words, and keeps the focus. */
void form_replace(App *app, const Form *form);

#endif
