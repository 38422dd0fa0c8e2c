/* The card beside the board: whose turn it is, and how far each player has come. */
#ifndef UI_CHECKERS_BOARD_PLAYERS_PANEL_H
#define UI_CHECKERS_BOARD_PLAYERS_PANEL_H

#include "puzzlegames/checkers.h"
#include "ui/app/frame.h"
#include "ui/checkers/board/star_layout.h"

typedef struct {
    const char *names[CHECKERS_CAMPS]; /* NULL for the colour's name */
    const char *notes[CHECKERS_CAMPS]; /* or NULL */
    int seconds_left;                  /* negative for no countdown */
} PlayersPanel;

const char *players_panel_name(const PlayersPanel *panel, const Look *look, int seat);
/* Shares the frame's area between a star and a panel. False if the window is too small. */
bool players_panel_lay_out(Frame *frame, int sixths, StarLayout *star, Rect *room);
/* As wide as `room`, and in the middle of its height. Returns where it is. */
Rect players_panel_draw(Frame *frame, Rect room, const PlayersPanel *panel, const Checkers *game);
/* The seat whose lines are at a cell, or CHECKERS_NONE. */
int players_panel_seat_at(Rect box, const Checkers *game, int x, int y);

#endif
