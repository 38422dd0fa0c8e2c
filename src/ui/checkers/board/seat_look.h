/* What tells the seats apart: a colour, its name, and a glyph. */
#ifndef UI_CHECKERS_BOARD_SEAT_LOOK_H
#define UI_CHECKERS_BOARD_SEAT_LOOK_H

#include "puzzlegames/checkers.h"
#include "ui/terminal/theme.h"

Color seat_color(const Look *look, int seat);
const char *seat_name(const Look *look, int seat);
/* A shape, or in ASCII the name's initial. */
uint32_t seat_glyph(const Look *look, int seat);
/* "1st" to "6th". */
const char *seat_place_name(int place);
/* "long hops, 15 marbles", for titles; empty for none. */
const char *house_rules_name(CheckersHouseRules house);

#endif
