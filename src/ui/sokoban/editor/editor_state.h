/* What the parts of the editor's screen share. */
#ifndef UI_SOKOBAN_EDITOR_EDITOR_STATE_H
#define UI_SOKOBAN_EDITOR_EDITOR_STATE_H

#include "play/sokoban/draft.h"
#include "ui/sokoban/board/board_view.h"
#include "ui/sokoban/common/context.h"
#include "ui/sokoban/editor/solvability.h"

enum { EDITOR_USUAL_WIDTH = 9, EDITOR_USUAL_HEIGHT = 8 };

typedef enum { TOOL_CURSOR, TOOL_PEN, TOOL_GRAB } Tool; /* what the direction keys do */

typedef struct Editor Editor;
struct Editor {
    SokobanContext *context;
    App *app;
    Session *draft;
    bool is_placeholder; /* the draft only stands behind the question of a new level's size */
    bool draft_stored;   /* a stored draft is this one, so it must be kept up to date */
    Timer store_timer;
    Solvability solvability;

    int x; /* the cursor */
    int y;
    int brush; /* an index into level_elements */
    Tool tool;
    bool stroking;       /* the mouse is down on the board */
    bool stroke_changed; /* this stroke, of mouse or pen, has changed something already */
    bool cursor_hidden;
    Timer blink_timer;

    BoardView view;
    Rect palette[LEVEL_ELEMENT_COUNT];

    Session *next_draft; /* waits for a question to be answered, as do these two */
    char *chosen_path;
    void (*after_saving)(Editor *self);
    Job *saving;
    bool save_again; /* Ctrl+S came while a save was under way */
    bool closing;
};

/* Call after every change to the draft. */
void editor_note_change(Editor *self);
void editor_draw(Editor *self, Frame *frame);

/* Each may ask questions first. `then`, which may be NULL, runs only if the level was saved. */
void editor_save(Editor *self, void (*then)(Editor *self));
void editor_save_as(Editor *self);

/* `path` is where the new level will be saved, or NULL. */
void editor_ask_new(Editor *self, const char *path);
/* Goes on to that draft, or with NULL leaves. It asks first if that would drop changes. */
void editor_take_draft(Editor *self, Session *draft);

/* The input half of the screen's table. */
extern const Binding editor_bindings[];
bool editor_take_key(void *data, Key key);
bool editor_act(void *data, const Event *event);
void editor_take_mouse(void *data, const Mouse *mouse);
void editor_take_paste(void *data, const char *text);

#endif
