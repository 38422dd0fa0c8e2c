/* What every game's screen shares: undo, redo and restart, the clock, saving, hints, par, records
 * and the win. A screen owns one Puzzle, draws its board, and passes on moves and actions. */
#ifndef UI_PUZZLE_PUZZLE_H
#define UI_PUZZLE_PUZZLE_H

#include "play/plan.h"
#include "play/records.h"
#include "play/session.h"
#include "ui/app/app.h"

typedef struct Puzzle Puzzle;

/* Each `owner` is the screen's own state. Only `count_moves` is required. */
typedef struct {
    int (*count_moves)(const Game *game);
    /* The position changed, by any means, or there is a new session: drop any selection. */
    void (*changed)(void *owner);

    /* Whether a win now would be on a board that the player knows, and so sets no record. */
    bool (*is_practice)(const void *owner);
    bool is_timed_precisely; /* a win shows its milliseconds */
    /* A move has just won. Runs before the dialog, and may add lines to its text. */
    void (*won)(void *owner, Text *report);
    /* The dialog's first choice, such as "Next level"; its key is n. Mark both labels with N_. */
    const char *go_on_label;
    void (*go_on)(void *owner);
    /* One more choice, if the game has one. */
    const char *other_label;
    Key other_key; /* not n, r or x */
    void (*other)(void *owner);
    /* Replaces the records and the dialog, for a game that ends in its own way. */
    void (*announce)(void *owner);
    /* With this, ACTION_OTHER_LINE goes round all the slot's unfinished games, whatever their
     * options. It takes the session; false if that made no sense. */
    bool (*switch_to)(void *owner, Session *session);

    Planner hints;
    GStrv (*clues)(void *owner); /* for the `recall` of that planner */
    /* A hint found that the position cannot be won; without this a notice says so. */
    void (*lost)(void *owner);
    /* Runs in the background for each new start, and may take longer than a hint. */
    Planner par;
} PuzzleType;

/* The rows for a screen's table of keys. */
/* clang-format off */
#define UNDO_BINDINGS                                                               \
    {ACTION_UNDO, {'u', K_CTRL('z'), K_BACKSPACE}, N_("Undo"), N_("Undo"), "undo"}, \
    {ACTION_REDO, {'y', K_CTRL('y')}, N_("Redo"), N_("Redo"), "redo"},              \
    {ACTION_OTHER_LINE, {K_CTRL('o')}, NULL,                                        \
     N_("Switch to other play that was kept"), "other-line"}
#define RESTART_BINDING \
    {ACTION_RESTART, {'r'}, N_("Restart"), N_("Restart, which can be undone"), "restart"}
#define HINT_BINDING \
    {ACTION_HINT, {'i'}, N_("Hint"), N_("Show the next move; press again to play it"), "hint"}
#define WATCH_BINDING \
    {ACTION_WATCH, {'o'}, N_("Watch"), N_("Watch the solution; any key stops it"), "watch"}
/* clang-format on */

/* `owner` is what the screen gives to app_push. There is no session until puzzle_begin. */
Puzzle *puzzle_new(App *app, const PuzzleType *type, void *owner);
/* Saves. */
void puzzle_free(Puzzle *puzzle);

/* Saves the old session and takes this one, with its DETAIL_TITLE and DETAIL_RECORD set. */
void puzzle_begin(Puzzle *puzzle, Session *session);
/* The same start with an empty history and a clock at zero. */
void puzzle_begin_again(Puzzle *puzzle);
/* Calls `replace` with the owner, but asks first if a slip of a finger would cost a long game. */
void puzzle_replace_with_care(Puzzle *puzzle, Callback *replace);
/* The game that the player last had on this kind of screen, won or not; or NULL. */
Session *puzzle_load_last(App *app, const GameRules *rules);

Session *puzzle_session(const Puzzle *puzzle);
Game *puzzle_game(const Puzzle *puzzle);
/* Call after changing the game or the session's details directly. It never announces a win. */
void puzzle_touch(Puzzle *puzzle);
/* Enough after changing a detail that nothing has to follow. */
void puzzle_save_soon(Puzzle *puzzle);
/* For a screen that records its own wins, just before it does. Undoing a win and making it again
 * counts only if it got shorter. */
bool puzzle_is_new_win(Puzzle *puzzle, const Win *win);
/* To the clipboard, as one line. */
void puzzle_copy_daily_result(App *app, const char *game, const char *date);

/* False if the move is not legal. `error` may be NULL. */
bool puzzle_play(Puzzle *puzzle, const char *move, Error *error);
/* For the screen's `act` and `offers`: the actions above, and Esc during a search. */
bool puzzle_act(Puzzle *puzzle, const Event *event);
bool puzzle_offers(const Puzzle *puzzle, int action);

/* The clock runs from the first move, while the screen is on top and the game is not won. A
 * countdown starts it at once, and a lost game stops it. A new session resets this. */
typedef enum { PUZZLE_CLOCK_USUAL, PUZZLE_CLOCK_AT_ONCE, PUZZLE_CLOCK_STOPPED } PuzzleClock;
void puzzle_set_clock(Puzzle *puzzle, PuzzleClock clock);
/* For the screen's `tick`, so that the clock follows whatever covers or uncovers the screen. */
void puzzle_tick(Puzzle *puzzle);

/* The move that a hint is pointing at, or NULL. */
const char *puzzle_hint(const Puzzle *puzzle);
/* Its index in the plan. */
int puzzle_hint_index(const Puzzle *puzzle);
/* The plan that hints come from, and whether it is being played out. */
const Plan *puzzle_plan(const Puzzle *puzzle);
bool puzzle_is_watching(const Puzzle *puzzle);
/* 0 until it is known. `shortest` may be NULL. */
int puzzle_par(const Puzzle *puzzle, bool *shortest);

/* Sets the title and any message of a search, and adds "Moves". Add the game's own counts next,
 * and then the time, par and best with puzzle_draw_clock. */
void puzzle_draw_status(const Puzzle *puzzle, Frame *frame);
void puzzle_draw_clock(const Puzzle *puzzle, Frame *frame);

#endif
