/* Boards and moves as people type them. */
#ifndef TILES_SLIDE_BOARD_TEXT_H
#define TILES_SLIDE_BOARD_TEXT_H

#include "puzzlegames/slide.h"

enum { SLIDE_MOST_STEPS = 10000000 };

/* How many tiles the text has, the blank included, if it is one row of them; otherwise 0. */
int slide_row_length(const char *text);

/* With ASCII for what a Chinese input method types, such as "１，２、３". The caller frees it. */
char *slide_text_narrowed(const char *text);

/* From the speed-solvers' "R2DLU3" to the steps "RRDLUUU", and back. */
bool slide_steps_read(const char *text, Text *steps, Error *error);
void slide_steps_write(const char *steps, Text *text);

#endif
