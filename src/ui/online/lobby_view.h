/* Draws the lobby: the star fills as people come, beside a card of who is there and who is ready.
 */
#ifndef UI_ONLINE_LOBBY_VIEW_H
#define UI_ONLINE_LOBBY_VIEW_H

#include "ui/core/frame.h"
#include "ui/online/visit.h"

void lobby_view_draw(Frame *frame, const Visit *visit);

#endif
