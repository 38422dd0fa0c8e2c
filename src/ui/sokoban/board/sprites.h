/* One Sokoban square as a picture: in half blocks where they can be had, else in characters. */
#ifndef UI_SOKOBAN_BOARD_SPRITES_H
#define UI_SOKOBAN_BOARD_SPRITES_H

#include "ui/app/frame.h"

/* What is pointed out on a square. MARK_CURSOR and those after it may be added to any other. */
enum {
    MARK_NONE,
    MARK_CHOSEN, /* a box that is about to be moved */
    MARK_REACH,  /* it can go here */
    MARK_STUCK,
    MARK_HINT,
    MARK_LEFT, /* the hinted box goes here, that way */
    MARK_UP,
    MARK_RIGHT,
    MARK_DOWN,
    MARK_CURSOR = 16,
    MARK_GRID = 32, /* on every other square */
    MARK_DEAD = 64,
    MARK_FLAGS = MARK_CURSOR | MARK_GRID | MARK_DEAD
};

/* A square at scale N is N rows high and twice as many columns wide. */
int sprite_largest_scale(const Look *look);
void sprite_draw(Frame *frame, int x, int y, int scale, uint8_t square, uint8_t mark);
/* For a board too small for pictures. */
Color sprite_color(const Palette *palette, uint8_t square);

#endif
