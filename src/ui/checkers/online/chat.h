/* A room's chat: a window over the lobby or the game, and the latest line under the board. */
#ifndef UI_CHECKERS_ONLINE_CHAT_H
#define UI_CHECKERS_ONLINE_CHAT_H

#include "ui/app/app.h"
#include "ui/checkers/online/online_session.h"

/* clang-format off */
#define CHAT_BINDINGS(open, mute)                                     \
    {open, {'c'}, N_("Chat"), N_("Read and write the chat"), "chat"}, \
    {mute, {'x'}, NULL, N_("Mute the chat, or unmute it"), "mute"}
/* clang-format on */

void chat_open(App *app, const OnlineSession *session);
void chat_toggle_mute(App *app, OnlineSession *session);
/* The latest line for a few seconds, and otherwise NULL. */
const char *chat_latest(const OnlineSession *session);
/* Sets the timer to bring a frame when that line goes. */
void chat_wake_when_faded(App *app, const OnlineSession *session, Timer *timer);

#endif
