/* The screen for connecting and for the lobby: a star that fills as people come, and a card of who
 * is there and ready. It owns the session, and stays under the game. */
#ifndef UI_CHECKERS_ONLINE_LOBBY_H
#define UI_CHECKERS_ONLINE_LOBBY_H

#include "ui/app/app.h"
#include "ui/checkers/online/online_session.h"

/* Runs once the lobby has been closed because the session failed. */
typedef void LobbyFailed(App *app, const OnlineRequest *request, const char *title,
                         const Error *error);

bool lobby_open(App *app, const OnlineRequest *request, LobbyFailed *failed, Error *error);

extern const Binding lobby_bindings[];

#endif
