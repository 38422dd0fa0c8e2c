/* Choosing how many play, and who sits where. The choice is remembered. */
#ifndef UI_CHECKERS_LOCAL_SETUP_FORM_H
#define UI_CHECKERS_LOCAL_SETUP_FORM_H

#include "ui/app/app.h"
#include "ui/checkers/local/lineup.h"

/* The last choice; at first a person against the easy computer. */
Lineup checkers_setup_last(App *app);
/* Starts the game through checkers_screen_start. */
void checkers_setup_open(App *app);

#endif
