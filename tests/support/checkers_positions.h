/* Chinese checkers positions for tests. Each lasts until the test ends. */
#ifndef SUPPORT_CHECKERS_POSITIONS_H
#define SUPPORT_CHECKERS_POSITIONS_H

#include "puzzlegames/checkers.h"

#define MIDDLE_GAME "D 36 66 68 77 79 83 92 94 118 119 A 1 2 29 31 37 39 43 47 49 105"
/* For seats D, A and B: D's camp is walled in two rows deep. */
#define SOUTH_SHUT_IN                                                                      \
    "D 111 112 113 114 115 116 117 118 119 120 A 102 103 104 105 106 89 90 91 92 93 B 94 " \
    "60 61 62 63 64 50 51 52 53"

Checkers *position_from_text(const char *text);
/* `head` is "VARIANT ORDER TURN". `pieces` has each seat's letter, followed by its holes. */
const char *position_text(const char *head, const char *pieces);
Checkers *position_with(const char *head, const char *pieces);

#endif
