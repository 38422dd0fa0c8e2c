/* Draws the lobby: a star that fills as people come, and a card of who is there and ready. */
#ifndef UI_CHECKERS_ONLINE_LOBBY_VIEW_H
#define UI_CHECKERS_ONLINE_LOBBY_VIEW_H

#include "ui/app/frame.h"
#include "ui/checkers/online/online_session.h"

void lobby_view_draw(Frame *frame, const OnlineSession *session);

#endif
