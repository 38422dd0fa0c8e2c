/* The truth about small sliding boards, by plain breadth-first search. */
#ifndef SUPPORT_SLIDE_ORACLE_H
#define SUPPORT_SLIDE_ORACLE_H

#include "puzzlegames/slide.h"

enum { SLIDE_ORACLE_UNSOLVABLE = 255 };

/* The fewest moves for each board of this size and goal, by its permutation_number. The array stays
 * valid until the test ends. */
const uint8_t *slide_oracle(const SlideBoard *shape);
/* The board in this text, which must be readable. */
SlideBoard slide_board_from(const char *text);

#endif
