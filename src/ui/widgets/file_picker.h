/* Choosing a file by walking through folders, or by typing a name or a path. */
#ifndef UI_WIDGETS_FILE_PICKER_H
#define UI_WIDGETS_FILE_PICKER_H

#include "ui/app/app.h"

typedef enum {
    PICK_FILE,
    PICK_FILE_OR_FOLDER,
    PICK_NEW_FILE /* a name to save under; the caller asks before overwriting */
} PickKind;

typedef struct {
    const char *title; /* a string constant */
    PickKind kind;
    const char *purpose; /* one word, such as "levels": the last folder is remembered under it */
    const char *folder;  /* where to start if none is remembered; NULL for the present one */
    const char *name;    /* suggested for PICK_NEW_FILE; may be NULL */
    /* Runs after the picker has closed, with an absolute path. Not called on Esc. */
    void (*picked)(void *owner, const char *path);
    void *owner;
} FilePicker;

/* In a kiosk this only says that there are no files. */
void file_picker_open(App *app, const FilePicker *picker);

#endif
