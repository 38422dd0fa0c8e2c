/* Choosing a move hole by hole, with a cursor. It knows nothing of the screen but how the board is
 * turned. */
#ifndef UI_CHECKERS_BOARD_MOVE_PICKER_H
#define UI_CHECKERS_BOARD_MOVE_PICKER_H

#include "puzzlegames/checkers.h"

typedef struct {
    int sixths; /* by which the board is turned clockwise */
    int cursor;
    int column;         /* on the screen, which the cursor keeps to as it goes up and down */
    CheckersPath chain; /* the held piece's hole and its hops so far; empty if none is held */
} MovePicker;

typedef enum {
    PICKED_PART, /* a piece was taken up, put back, or made a hop from which it can go on */
    PICKED_MOVE, /* the chain is now a whole move */
    PICKED_NOT_OWN,
    PICKED_STUCK,
    PICKED_OUT_OF_REACH
} Picked;

void move_picker_point(MovePicker *picker, int hole);
void move_picker_steer(MovePicker *picker, int dx, int dy);
/* On to the next (1) or previous (-1) piece that can move, or hole in the held piece's reach; the
 * nearest to the target come first. */
void move_picker_cycle(MovePicker *picker, const Checkers *game, int step);
/* Picks the hole under the cursor. */
Picked move_picker_pick(MovePicker *picker, const Checkers *game);
/* Puts the held piece back where it was. */
void move_picker_drop(MovePicker *picker);

/* Where the held piece is now, or CHECKERS_NONE. */
int move_picker_held(const MovePicker *picker);
bool move_picker_reaches(const MovePicker *picker, const Checkers *game, int hole);

#endif
