/* Going through a game of checkers, move by move. */
#ifndef UI_CHECKERS_REVIEW_REVIEW_SCREEN_H
#define UI_CHECKERS_REVIEW_REVIEW_SCREEN_H

#include "checkers/review/transcript.h"
#include "ui/app/app.h"

/* Starts a game from the position after `played` turns, or says why not. */
typedef bool PlayOn(App *app, const Transcript *transcript, int played, Error *error);

/* Takes the transcript. */
void review_screen_open(App *app, Transcript *transcript, PlayOn *play_on);

extern const Binding review_bindings[];

#endif
