/* The table that a game of Chinese checkers is played at, here or online: the board, the players'
 * panel, picking a move, and showing moves. It keeps its own copy of the position and changes no
 * game: its owner, a screen, plays the moves and shows it the result. */
#ifndef UI_CHECKERS_BOARD_TABLE_H
#define UI_CHECKERS_BOARD_TABLE_H

#include "puzzlegames/checkers.h"
#include "ui/app/app.h"

typedef struct CheckersTable CheckersTable;

/* A screen with a table numbers its own actions from ACTION_AFTER_TABLE. */
enum {
    ACTION_NEXT_HOLE = ACTION_OWN,
    ACTION_PUT_BACK,
    ACTION_TURN_BOARD,
    ACTION_LAST_PATHS,
    ACTION_AFTER_TABLE
};

/* The rows for a screen's table of keys: the first set goes first. */
/* clang-format off */
#define TABLE_PICKING_BINDINGS                                                               \
    {ACTION_MOVE, {K_DIRECTIONS}, NULL, "Move the cursor"},                                  \
    {ACTION_SELECT, {K_ENTER, ' '}, "Pick", "Pick a marble, then a hole; or click them"},    \
    {ACTION_NEXT_HOLE, {K_TAB, K_BACK_TAB}, "Next", "Next marble, or next hole in reach"},   \
    {ACTION_PUT_BACK, {K_ESCAPE}, "Put back", "Take back an unfinished move"}
#define TABLE_VIEW_BINDINGS                                                                  \
    {ACTION_TURN_BOARD, {'t'}, "Turn", "Turn the board"},                                    \
    {ACTION_LAST_PATHS, {'v'}, "Paths", "Show each player's last move; or click a player"}
/* clang-format on */

/* How to move, as paragraphs for a screen's rules. */
#define TABLE_RULES                                                                               \
    "Be the first to bring your ten marbles across the star, into the point opposite yours. A "   \
    "turn is one step to a free hole next door, or a chain of hops, each over one marble of any " \
    "colour into the free hole straight behind it. Nothing is captured.\n\n"                      \
    "Pick a marble to see every hole that it can reach, then pick one of those. A chain can "     \
    "also go hop by hop: pick the marble again to stop."

/* A legal move was picked. Picking is then off until it is next allowed. */
typedef void TablePicked(void *owner, const CheckersPath *path);

/* It must be shown a game before anything else. */
CheckersTable *table_new(App *app, TablePicked *picked, void *owner);
void table_free(CheckersTable *table);

/* Copies the position. Unless the pieces and the turn are as before, any animation, hint or
 * unfinished move ends. */
void table_show(CheckersTable *table, const Checkers *game);
/* The same, but the game's latest move is animated. A new frame comes when that is over. */
void table_show_move(CheckersTable *table, const Checkers *game);
bool table_is_animating(const CheckersTable *table);
/* Until the position changes or a marble is picked. */
void table_show_hint(CheckersTable *table, const CheckersPath *path);
/* NULL if none is showing. */
const CheckersPath *table_hint(const CheckersTable *table);

/* Whether the person may pick a move for the seat in turn. At first they may not. */
void table_allow_picking(CheckersTable *table, bool allowed);
void table_put_at_bottom(CheckersTable *table, int camp);
int table_bottom_camp(const CheckersTable *table);
/* Both are copied. With NULL a player has the colour's name, and no note such as "you". */
void table_name_seat(CheckersTable *table, int seat, const char *name, const char *note);
/* Shown beside whose turn it is; negative, as at first, for none. */
void table_set_countdown(CheckersTable *table, int seconds);

/* For the screen's functions of the same names. Drawing fills the frame's area, and may set its
 * message. table_offers is true for actions that are not the table's. */
void table_draw(CheckersTable *table, Frame *frame);
bool table_act(CheckersTable *table, const Event *event);
bool table_offers(const CheckersTable *table, int action);
void table_mouse(CheckersTable *table, const Mouse *mouse);

#endif
