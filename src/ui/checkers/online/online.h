/* Online Chinese checkers: the ways in. */
#ifndef UI_CHECKERS_ONLINE_ONLINE_H
#define UI_CHECKERS_ONLINE_ONLINE_H

#include "ui/app/app.h"
#include "ui/checkers/online/online_session.h"

/* Each opens its form. A guest first sees the rooms of the kiosk's server, and may not host. */
void online_join_open(App *app);
void online_host_open(App *app);

/* Goes straight to the lobby. If the session fails later, the form opens with the reason. */
bool online_open(App *app, const OnlineRequest *request, Error *error);

#endif
