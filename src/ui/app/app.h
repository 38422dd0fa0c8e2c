/* The running front end: the stack of screens, and the services that they share. */
#ifndef UI_APP_APP_H
#define UI_APP_APP_H

#include "runtime/jobs.h"
#include "runtime/timer.h"
#include "store/settings.h"
#include "store/store.h"
#include "ui/app/screen.h"

typedef struct App App;

typedef struct {
    bool ascii;
    bool no_mouse;
    const char *graphics; /* one of graphics_mode_names, or NULL to follow the setting */
    bool kiosk;
    const char *kiosk_server; /* HOST[:PORT] where guests may meet, or NULL */
    double idle_seconds;      /* leave after this long without input; 0 for never */
} AppOptions;

/* What lies above this layer and is still within reach of every screen. */
typedef struct {
    void (*open_help)(App *app, const Screen *screen);
    void (*open_music)(void *music);
    const char *(*playing_track)(const void *music);
    void *music;
} AppExtras;

/* The terminal stays untouched, and nothing is stored, until app_run: screens are opened in
 * between, so that a refusal is one line on standard error. */
App *app_new(const AppOptions *options);
void app_set_extras(App *app, const AppExtras *extras);
/* Runs until the last screen closes. False if there is no usable terminal. */
bool app_run(App *app, Error *error);
/* Closes the screens and waits for the saves. Returns false with something to tell the player. */
bool app_free(App *app, Error *exit_message);

struct event_base *app_events(const App *app);
Jobs *app_jobs(const App *app);
Store *app_store(const App *app);
Settings *app_settings(App *app);
Keymap *app_keymap(App *app);
/* For a sentence, the key that now stands for a Binding's: app_key_name(app, "undo", 'u').text */
KeyName app_key_name(const App *app, const char *name, Key standard);
const Look *app_look(const App *app);
/* Takes the look and the language from the settings, as each frame does. */
void app_update_look(App *app);
/* A guest's program: no paths, no child process, no host of the guest's choosing. */
bool app_is_kiosk(const App *app);
const char *app_kiosk_server(const App *app);

void app_push(App *app, const ScreenType *type, void *self);
/* Keeps `data` on the stack, unseen, for the screens that are pushed next to share. It is released
 * when the last of them has closed, or by app_close. */
void app_hold(App *app, void *data, void (*release)(void *data));
/* Closes that screen and those above it. Their `close` runs once the present event is done, so
 * `self` stays valid until then, and a screen pushed meanwhile takes their place. */
void app_close(App *app, const void *self);
/* Closes the screens above that one. */
void app_return_to(App *app, const void *self);
bool app_is_top(const App *app, const void *self);
/* The state of the highest open screen of that type, or NULL. */
void *app_find(const App *app, const ScreenType *type);
void app_quit(App *app);
/* Quits, and has app_run fail with this. */
void app_fail(App *app, const Error *why);
bool app_has_terminal(const App *app);
/* Printed once the terminal is restored: for trouble that shows only while quitting. */
void app_set_exit_message(App *app, const Error *exit_message);
void app_suspend(App *app);

/* Shown under the board until the next key or click. */
void app_notice(App *app, Tone tone, const char *format, ...) PRINTF_LIKE(3, 4);
/* The next key or click, Ctrl+C apart, goes to `callback` alone. NULL takes that back. */
void app_catch_input(App *app, Callback *callback, void *data);
void app_copy(App *app, const char *text);
void app_ring_bell(const App *app);

#endif
