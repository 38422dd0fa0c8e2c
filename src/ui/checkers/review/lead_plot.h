/* Who was ahead through a game: a bar upwards where one player led, and downwards where another
 * did, in the leader's colour. */
#ifndef UI_CHECKERS_REVIEW_LEAD_PLOT_H
#define UI_CHECKERS_REVIEW_LEAD_PLOT_H

#include "checkers/review/transcript.h"
#include "ui/app/frame.h"

/* The box's last row has a mark under the position after `played` turns. */
void lead_plot_draw(Frame *frame, Rect box, const Transcript *transcript, int seat, int played);
/* How many turns have been played at a column of the screen. */
int lead_plot_turns_at(Rect box, const Transcript *transcript, int x);

#endif
