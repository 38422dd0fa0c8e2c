/* Chinese checkers at one keyboard, between people and computers. */
#ifndef UI_CHECKERS_LOCAL_CHECKERS_SCREEN_H
#define UI_CHECKERS_LOCAL_CHECKERS_SCREEN_H

#include "ui/app/app.h"
#include "ui/checkers/local/lineup.h"

/* The saved game if it is under way, and otherwise the set-up form. */
void checkers_screen_resume(App *app);
/* Goes straight to a board: the saved game if it is under way and has that lineup, or else a new
 * one. NULL stands for any saved game, or the lineup last set up. */
void checkers_screen_open(App *app, const Lineup *lineup);
/* A new game, on the screen that is open if there is one. */
void checkers_screen_start(App *app, const Lineup *lineup);
/* Of the game on the screen, or else of the saved one, or else the last that was set up. */
Lineup checkers_screen_lineup(App *app);
/* Takes the transcript. From a review, play goes on on this screen. */
void checkers_review_open(App *app, Transcript *transcript);
void checkers_past_games_open(App *app);
void checkers_screen_preview(Frame *frame, Rect room);

/* The form for a new game, and its last choice: at first a person against the easy computer. */
void checkers_setup_open(App *app);
Lineup checkers_setup_last(App *app);

extern const Binding checkers_bindings[];

#endif
