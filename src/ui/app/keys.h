/* Keys map to actions in one table for each screen, which also feeds the footer and the help. */
#ifndef UI_APP_KEYS_H
#define UI_APP_KEYS_H

#include "puzzlegames/text.h"
#include "ui/terminal/input.h"

/* A screen numbers its own actions from ACTION_OWN. */
enum {
    ACTION_NONE,
    ACTION_MOVE,
    ACTION_SELECT,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_RESTART,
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

enum { BINDING_KEYS = 4 };

/* A table of them ends with {0}. The first that matches, and is on offer, wins. */
typedef struct {
    int action;
    Key keys[BINDING_KEYS]; /* letters in lower case; they match either */
    const char *label;      /* for the footer, which drops the last ones first; NULL for none */
    const char *help;       /* for the help page; NULL for none */
} Binding;

typedef struct {
    int action;
    Key key; /* as it was typed */
    int dx;  /* for a direction: -1, 0 or 1, with y growing downwards */
    int dy;
} Event;

/* What every screen has, after its own. */
extern const Binding common_bindings[];

bool binding_matches(const Binding *binding, Key key);
Event binding_event(const Binding *binding, Key key);
/* "u" for the footer, or "u, Ctrl+Z, Backspace" for the help page. */
void binding_name_first_key(const Binding *binding, bool ascii, Text *name);
void binding_name_all_keys(const Binding *binding, Text *names);

Key key_lower_case(Key key);

#endif
