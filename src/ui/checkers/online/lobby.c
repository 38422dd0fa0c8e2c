#include "ui/checkers/online/lobby.h"

#include "ui/checkers/online/game_screen.h"
#include "ui/checkers/online/lobby_view.h"
#include "ui/checkers/online/online_session.h"

#include <glib.h>
#include <stdlib.h>

enum { ACTION_START = ACTION_OWN, ACTION_READY, ACTION_CANCEL };

typedef struct {
    App *app;
    OnlineSession *session;
    OnlineGame *game; /* the screen above, once the game has begun */
    LobbyFailed *failed;
    bool is_closed;
} Lobby;

static const Binding bindings[] = {
    {ACTION_START,
     {K_ENTER, ' '},
     "Start",
     "As the host: start, with computers in the spare seats"},
    {ACTION_READY, {K_ENTER, ' '}, "Ready", "Say that you are ready; it cannot be taken back"},
    {ACTION_CANCEL, {K_ESCAPE}, "Cancel", NULL},
    {0},
};

static const char rules[] =
    "Everyone who gives the same server and room meets here. The game starts as soon as 2, 3, 4 or "
    "6 are in the room and all are ready, so wait for your friends before you are.\n\n"
    "A turn lasts 15 seconds unless the server is set otherwise. Whoever runs out of time, or "
    "leaves, forfeits.";

static void leave(void *data)
{
    Lobby *self = data;
    self->is_closed = true;
    app_close(self->app, self);
}

static void play_again(void *data)
{
    Lobby *self = data;
    app_return_to(self->app, self);
    self->game = NULL;
    online_session_rejoin(self->session);
}

static void follow_session(void *data)
{
    Lobby *self = data;
    const Client *client = online_session_client(self->session);
    if (self->is_closed)
        return;
    if (client->phase == CLIENT_FAILED) {
        leave(self);
        self->failed(self->app, online_session_request(self->session),
                     client->member_count > 0 ? "Disconnected" : "Cannot join", &client->notice);
    } else if (self->game) {
        online_game_follow(self->game);
    } else if (client->game) {
        app_return_to(self->app, self);
        self->game =
            online_game_open(self->app, self->session, &(OnlineGameExits){leave, play_again, self});
    }
}

static void tick(void *data)
{
    Lobby *self = data;
    if (self->game)
        online_game_advance(self->game);
    online_session_flush(self->session);
}

static void draw(void *data, Frame *frame)
{
    const Lobby *self = data;
    lobby_view_draw(frame, self->session);
}

static bool offers(const void *data, int action)
{
    const Lobby *self = data;
    const ClientPhase phase = online_session_client(self->session)->phase;
    if (action == ACTION_CANCEL)
        return phase == CLIENT_JOINING;
    if (action == ACTION_BACK)
        return phase != CLIENT_JOINING;
    if (action != ACTION_START && action != ACTION_READY)
        return true;
    return phase == CLIENT_IN_LOBBY && !online_session_is_starting(self->session) &&
           online_session_request(self->session)->hosts == (action == ACTION_START);
}

static bool act(void *data, const Event *event)
{
    Lobby *self = data;
    if (event->action == ACTION_START || event->action == ACTION_READY)
        online_session_start(self->session);
    else if (event->action == ACTION_CANCEL || event->action == ACTION_BACK)
        leave(self);
    else
        return false;
    return true;
}

static void close_lobby(void *data)
{
    Lobby *self = data;
    online_session_end(self->session);
    free(self);
}

bool lobby_open(App *app, const OnlineRequest *request, LobbyFailed *failed, Error *error)
{
    static const ScreenType type = {.name = "Chinese checkers",
                                    .rules = rules,
                                    .bindings = bindings,
                                    .tick = tick,
                                    .draw = draw,
                                    .act = act,
                                    .offers = offers,
                                    .close = close_lobby};
    Lobby *self = g_new0(Lobby, 1);
    *self = (Lobby){.app = app, .failed = failed};
    self->session = online_session_begin(app_events(app), request, follow_session, self, error);
    if (!self->session) {
        free(self);
        return false;
    }
    app_push(app, &type, self);
    return true;
}
