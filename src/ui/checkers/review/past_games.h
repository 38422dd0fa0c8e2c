/* The list of the games of checkers that were kept, and the way to open one from text. */
#ifndef UI_CHECKERS_REVIEW_PAST_GAMES_H
#define UI_CHECKERS_REVIEW_PAST_GAMES_H

#include "ui/checkers/review/review_screen.h"

void past_games_open(App *app, PlayOn *play_on);

extern const Binding past_games_bindings[];

#endif
