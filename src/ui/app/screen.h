/* A screen is a small table of functions over a state of its own. Screens stack. */
#ifndef UI_APP_SCREEN_H
#define UI_APP_SCREEN_H

#include "ui/app/binding.h"
#include "ui/app/frame.h"

/* A screen numbers its own actions from ACTION_OWN. */
enum {
    ACTION_NONE,
    ACTION_MOVE,
    ACTION_SELECT,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_RESTART,
    ACTION_OTHER_LINE,
    ACTION_HINT,
    ACTION_WATCH,
    ACTION_OPEN_FILE,
    ACTION_SAVE,
    ACTION_SAVE_AS,
    ACTION_SUSPEND,
    /* Every screen has these four. If it does not handle one, the usual thing happens. */
    ACTION_MUSIC,
    ACTION_HELP,
    ACTION_BACK,
    ACTION_QUIT,
    ACTION_OWN
};

/* What every screen has, after its own. */
extern const Binding common_bindings[];

/* Only `draw` and `close` are required. A screen stops its own timers when it closes. */
typedef struct {
    const char *name;  /* for the title bar; this and the rules are marked with N_() */
    const char *rules; /* for the help page; paragraphs are divided by blank lines */
    const Binding *bindings;
    bool is_overlay; /* the screen below is drawn first, and keeps the title and the status */

    /* Called before each frame, covered or not: the place to start and stop timers. */
    void (*tick)(void *self);
    /* Called for each frame, and always before a mouse event, so it may note where things are. */
    void (*draw)(void *self, Frame *frame);
    /* A first look at each key, for text entry. True if it was used. */
    bool (*key)(void *self, Key key);
    /* False leaves a common action, such as ACTION_BACK, to its usual effect. */
    bool (*act)(void *self, const Event *event);
    /* Whether an action matters now. If not, its keys are off and the footer leaves it out. */
    bool (*offers)(const void *self, int action);
    void (*mouse)(void *self, const Mouse *mouse);
    void (*paste)(void *self, const char *text);
    /* A paste that is a file's path, as when one is dropped on the terminal. Never in a kiosk. */
    void (*drop)(void *self, const char *path);
    /* Saves what must be kept and frees `self`; also on quitting, a hang-up and SIGTERM. */
    void (*close)(void *self);
} ScreenType;

typedef struct {
    const ScreenType *type;
    void *self;
    void (*close)(void *self);
    bool in_kiosk;
    const Keymap *keymap;
} Screen;

/* A kiosk refuses what reaches files or processes; the footer and the help page leave it out. */
bool screen_shuts_off(const Screen *screen, int action);

typedef struct {
    const Binding *binding; /* NULL if the key does nothing */
    Key standard;
} KeyMatch;

/* A key that the player chose, or cannot change, comes before a standard one; and then the screen's
 * own before a common one. */
KeyMatch screen_match_key(const Screen *screen, Key key);

#endif
