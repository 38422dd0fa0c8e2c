/* The artwork. Each row of a sheet holds that row of every sprite, with one character between. */
#ifndef UI_SOKOBAN_BOARD_SPRITE_SHEETS_H
#define UI_SOKOBAN_BOARD_SPRITE_SHEETS_H

#include <stdint.h>

typedef enum {
    SPRITE_WALL,
    SPRITE_GOAL,
    SPRITE_BOX,
    SPRITE_BOX_ON_GOAL,
    SPRITE_PLAYER,
    SPRITE_PLAYER_ON_GOAL,
    SPRITE_FLOOR /* blank, so no sheet has it */
} Sprite;

enum { LARGEST_PIXEL_SCALE = 6, LARGEST_GLYPH_SCALE = 4 };

/* By scale, from 2. A letter is a pixel's paint:
 *   .  floor       w W  brick, its lit edge     v m  joint, and one that is black in 8 colours
 *   g  goal        b B  box, its lit edge       d x  its shaded edge, its panel
 *   p  overalls    s c  skin, cap               e o  eye, the mark on a box that is home */
extern const char *const *const pixel_sheets[LARGEST_PIXEL_SCALE + 1];

/* By scale, from 1. */
extern const uint_least32_t *const *const unicode_sheets[LARGEST_GLYPH_SCALE + 1];
extern const uint_least32_t *const *const ascii_sheets[LARGEST_GLYPH_SCALE + 1];

#endif
