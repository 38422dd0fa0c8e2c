/* An online game, on the same widget as a local one. */
#ifndef UI_CHECKERS_ONLINE_GAME_SCREEN_H
#define UI_CHECKERS_ONLINE_GAME_SCREEN_H

#include "ui/app/app.h"
#include "ui/checkers/online/online_session.h"

typedef struct OnlineGame OnlineGame;

/* The screen never closes itself: each of these must do that. */
typedef struct {
    Callback *leave;
    Callback *play_again;
    void *owner;
} OnlineGameExits;

/* For a session whose game has begun, and which outlives the screen. */
OnlineGame *online_game_open(App *app, OnlineSession *session, const OnlineGameExits *exits);
/* The owner calls the first after each message, and the second before each frame. */
void online_game_follow(OnlineGame *self);
void online_game_advance(OnlineGame *self);

extern const Binding online_game_bindings[];

#endif
