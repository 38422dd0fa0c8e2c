/* What tells the seats apart: a colour, its name, and a glyph. */
#ifndef UI_CHECKERS_BOARD_SEAT_LOOK_H
#define UI_CHECKERS_BOARD_SEAT_LOOK_H

#include "puzzlegames/checkers_player.h"
#include "ui/terminal/theme.h"

Color seat_color(const Look *look, int seat);
const char *seat_name(const Look *look, int seat);
/* A shape, or in ASCII the English name's initial. */
uint32_t seat_glyph(const Look *look, int seat);
/* "1st" to "6th". */
const char *seat_place_name(int place);
/* checkers_level_name, in the player's language. */
const char *level_label(CheckersLevel level);
const char *name_separator(void);
/* "long hops, 15 marbles", in English as play/title.h takes it; empty for none. */
const char *house_rules_name(CheckersHouseRules house);

#endif
