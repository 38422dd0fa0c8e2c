/* What the parts of the editor share. */
#ifndef UI_SOKOBAN_EDITOR_EDITOR_STATE_H
#define UI_SOKOBAN_EDITOR_EDITOR_STATE_H

#include "play/sokoban/draft.h"
#include "sokoban/editor/solutions.h"
#include "sokoban/rules/drawing.h"
#include "ui/sokoban/board/board_view.h"
#include "ui/sokoban/common/context.h"
#include "ui/sokoban/editor/solvability.h"

enum { EDITOR_USUAL_WIDTH = 9, EDITOR_USUAL_HEIGHT = 8 };

/* What the direction keys do. */
typedef enum { TOOL_CURSOR, TOOL_PEN, TOOL_GRAB, TOOL_SELECT, TOOL_BLOCK } Tool;

/* The actions that the level and the list of levels have in common. */
enum {
    ACTION_NEW = ACTION_OWN,
    ACTION_NOTES,
    ACTION_CHECK,
    ACTION_BROWSE,
    ACTION_NEW_COLLECTION,
    ACTION_NEXT_DRAFT,
    ACTION_COPY,
    ACTION_CUT,
    ACTION_GRAB,
    ACTION_PAGE,
    ACTION_EDITOR_OWN
};

typedef struct Editor Editor;
struct Editor {
    SokobanContext *context;
    App *app;
    Draft *draft;
    bool is_placeholder; /* the draft only stands behind the question of a new level's size */
    Timer store_timer;
    Solvability solvability;
    GHashTable *solved; /* a redrawn level's id to the solver's solution, which a save stores */
    int shown_id;       /* of the level in hand */
    Digest counted;     /* the version of it that has so many `solutions` */
    size_t solutions;

    int x; /* the cursor */
    int y;
    int brush; /* an index into level_elements */
    Tool tool;
    bool stroking;       /* the mouse is down on the board */
    bool stroke_changed; /* this stroke, of mouse or pen, has changed something already */
    bool cursor_hidden;
    Timer blink_timer;

    int anchor_x; /* the selection's other corner */
    int anchor_y;
    Level clipboard;
    Level block; /* floats at the cursor, over `ground` */
    Level ground;

    BoardView view;
    Rect palette[LEVEL_ELEMENT_COUNT];

    Draft *next_draft; /* waits for a question to be answered, as do these three */
    char *chosen_path;
    bool saves_extract;
    void (*after_saving)(Editor *self);
    Job *saving;
    bool save_again; /* Ctrl+S came while a save was under way */
    bool has_notes_open;
    bool closing;
};

static inline Manuscript *editor_manuscript(const Editor *self)
{
    return &self->draft->manuscript;
}

/* The level in hand; valid until it changes. */
static inline const CollectionEntry *editor_entry(const Editor *self)
{
    return manuscript_entry(editor_manuscript(self), editor_manuscript(self)->current);
}

/* editor_screen.c. Call the first after every change to the draft. */
void editor_note_change(Editor *self);
void editor_go_to(Editor *self, int number);
/* Goes on to that draft, or with NULL leaves. It asks first if there are unsaved changes. */
void editor_take_draft(Editor *self, Draft *draft);
void editor_take_next_stored_draft(Editor *self);

/* editor_view.c */
void editor_draw(Editor *self, Frame *frame);
void editor_write_saved_state(const Editor *self, Frame *frame);

/* editor_saving.c. Each may ask questions first. `then` may be NULL, and runs only once saved. */
void editor_save(Editor *self, void (*then)(Editor *self));
void editor_save_as(Editor *self);

/* editor_changes.c. The first takes the board, and tells if that breaks a solution. */
void editor_set_board(Editor *self, Level board, bool continues_stroke);
/* For when a level is opened: only then does its file lose the characters that are no squares. */
void editor_mend_strays(Editor *self);
void editor_turn_level(Editor *self, int quarter_turns, bool mirrored);
void editor_tidy(Editor *self);
void editor_copy_level(Editor *self);
/* Levels are added after the one in hand, but the first takes its place if it `replaces`. */
void editor_paste(Editor *self, const char *text, bool replaces);
bool editor_build_from_moves(Editor *self, const char *moves, Error *error);
void editor_store_solution(Editor *self, const char *steps, Finder finder);
void editor_drop_broken_solutions(Editor *self);

/* editor_forms.c. `path` is where the new collection will be saved, or NULL. */
void editor_ask_new_collection(Editor *self, const char *path);
void editor_ask_new_level(Editor *self);
void editor_ask_size(Editor *self);
void editor_ask_moves(Editor *self);

/* editor_selection.c */
Region editor_selection(const Editor *self);
void editor_fill_selection(Editor *self);
/* Copying, cutting, or with ACTION_GRAB lifting it. */
void editor_take_selection(Editor *self, int action);
void editor_float_clipboard(Editor *self);
void editor_turn_block(Editor *self, int quarter_turns, bool mirrored);
void editor_drop_block(Editor *self);

/* The screens above the editor's. `number` may be HEADER_PAGE. */
void editor_open_notes(Editor *editor, int number);
void editor_open_levels(Editor *editor);
void editor_open_check(Editor *editor);

/* editor_input.c: the input half of the screen's table, and the actions that the list shares. */
bool editor_take_key(void *data, Key key);
bool editor_act(void *data, const Event *event);
bool editor_act_on_collection(Editor *self, int action);
bool editor_offers(const void *data, int action);
void editor_take_mouse(void *data, const Mouse *mouse);
void editor_take_drop(void *data, const char *path);
void editor_take_paste(void *data, const char *text);

#endif
