/* The inside of App, for app.c, app_draw.c and app_input.c alone. */
#ifndef UI_APP_APP_STATE_H
#define UI_APP_APP_STATE_H

#include "ui/app/app.h"
#include "ui/app/bars.h"
#include "ui/terminal/terminal.h"

struct App {
    AppOptions options;
    AppExtras extras;
    struct event_base *events;
    struct event *store_warning;
    Timer idle;
    Timer more_input;
    Timer next_frame;
    Jobs *jobs;
    Store *store;
    Settings settings;
    Keymap *keymap;
    GPtrArray *screens; /* of Screen, from the bottom */
    GQueue closing;     /* they wait for a sweep, so that no screen is freed under its own feet */

    Terminal *terminal; /* NULL unless it is running */
    TerminalFeatures features;
    bool has_terminal;
    Error terminal_problem;
    Error exit_message;
    Error failure;

    char *language; /* the code in use; NULL or empty for the locale's */
    Look look;
    Canvas canvas;
    Footer footer;
    const void *drawn; /* the screen on the canvas */
    bool too_small;
    Error notice;
    Tone notice_tone;

    Callback *grab;
    void *grab_data;
    const void *dragging_on; /* the screen that got the last press of the mouse button */
};

/* The stack must not be empty. */
static inline Screen *app_top(const App *app)
{
    return app->screens->pdata[app->screens->len - 1];
}

/* Draws the top screen on the canvas, without sending it. */
void app_compose(App *app);
void app_dispatch(App *app, const Input *input);
/* True if the top screen takes it, as text entry does. */
bool app_offer_alt_key(App *app, Key key);

#endif
