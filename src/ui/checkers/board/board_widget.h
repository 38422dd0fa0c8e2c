/* The widget that a game of Chinese checkers is played on, here or online: the board, the players'
 * panel, picking a move, and showing moves. It keeps its own copy of the position and changes no
 * game: its owner, a screen, plays the moves and shows it the result. */
#ifndef UI_CHECKERS_BOARD_BOARD_WIDGET_H
#define UI_CHECKERS_BOARD_BOARD_WIDGET_H

#include "base/translate.h"
#include "puzzlegames/checkers.h"
#include "ui/app/app.h"

typedef struct BoardWidget BoardWidget;

/* A screen with a widget numbers its own actions from ACTION_AFTER_BOARD. */
enum {
    ACTION_NEXT_HOLE = ACTION_OWN,
    ACTION_PUT_BACK,
    ACTION_TURN_BOARD,
    ACTION_LAST_PATHS,
    ACTION_AFTER_BOARD
};

/* The rows for a screen's bindings: the first set goes first. */
/* clang-format off */
#define BOARD_PICKING_BINDINGS                                          \
    {ACTION_MOVE, {K_DIRECTIONS}, NULL, N_("Move the cursor"), "move"}, \
    {ACTION_SELECT, {K_ENTER, ' '}, N_("Pick"),                         \
     N_("Pick a marble, then a hole; or click them"), "select"},        \
    {ACTION_NEXT_HOLE, {K_TAB, K_BACK_TAB}, N_("Next"),                 \
     N_("Next marble, or next hole in reach"), "cycle"},                \
    {ACTION_PUT_BACK, {K_ESCAPE}, N_("Put back"), N_("Take back an unfinished move"), "back"}
#define BOARD_VIEW_BINDINGS                                               \
    {ACTION_TURN_BOARD, {'t'}, N_("Turn"), N_("Turn the board"), "turn"}, \
    {ACTION_LAST_PATHS, {'v'}, N_("Paths"),                               \
     N_("Show each player's last move; or click a player"), "last-paths"}
/* clang-format on */

/* A legal move was picked. Picking is then off until it is next allowed. */
typedef void BoardWidgetPicked(void *owner, const CheckersPath *path);

/* It must be shown a game before anything else. */
BoardWidget *board_widget_new(App *app, BoardWidgetPicked *picked, void *owner);
void board_widget_free(BoardWidget *widget);

/* Copies the position. Unless the pieces and the turn are as before, any animation, hint or
 * unfinished move ends. */
void board_widget_show(BoardWidget *widget, const Checkers *game);
/* The same, but the game's latest move is animated. A new frame comes when that is over. */
void board_widget_show_move(BoardWidget *widget, const Checkers *game);
bool board_widget_is_animating(const BoardWidget *widget);
/* Until the position changes or a marble is picked. */
void board_widget_show_hint(BoardWidget *widget, const CheckersPath *path);
/* NULL if none is showing. */
const CheckersPath *board_widget_hint(const BoardWidget *widget);

/* Whether the person may pick a move for the seat in turn. At first they may not. */
void board_widget_allow_picking(BoardWidget *widget, bool allowed);
void board_widget_put_at_bottom(BoardWidget *widget, int camp);
int board_widget_bottom_camp(const BoardWidget *widget);
/* Neither is copied. With NULL a player has the colour's name, and no note such as "you". */
void board_widget_name_seat(BoardWidget *widget, int seat, const char *name, const char *note);
/* Shown beside whose turn it is; negative, as at first, for none. */
void board_widget_set_countdown(BoardWidget *widget, int seconds);

/* For the screen's functions of the same names. Drawing fills the frame's area, and may set its
 * message. board_widget_offers is true for actions that are not the widget's. */
void board_widget_draw(BoardWidget *widget, Frame *frame);
bool board_widget_act(BoardWidget *widget, const Event *event);
bool board_widget_offers(const BoardWidget *widget, int action);
void board_widget_mouse(BoardWidget *widget, const Mouse *mouse);

#endif
