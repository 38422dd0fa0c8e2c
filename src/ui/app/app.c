#include "ui/app/app_state.h"

#include "base/clock.h"
#include "base/memory.h"
#include "ui/terminal/signals.h"

#include <glib.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

enum { KIOSK_SEARCH_SECONDS = 10, KIOSK_SEARCH_MIB = 64, KIOSK_SEARCHES = 2 };
static const double longest_input_burst = 0.05; /* then timers and saves get their turn */
static const double catch_up_delay = 0.02;

/* The store's own words name the host's folders, which are not for a guest to see. */
static bool take_store_warning(const App *app, Error *warning)
{
    if (!store_take_warning(app->store, warning))
        return false;
    if (app->options.kiosk)
        error_set(warning, "Some of your progress could not be read or saved. Tell your host");
    return true;
}

static void show_store_warnings(void *data)
{
    App *app = data;
    for (Error warning; take_store_warning(app, &warning);)
        app_notice(app, TONE_WARNING, "%s", warning.message);
}

App *app_new(const AppOptions *options)
{
    App *app = g_new0(App, 1);
    app->options = *options;
    app->loop = loop_new();
    app->jobs = jobs_new(app->loop);
    app->store = store_new();
    app->settings = settings_load(app->store);
    app->has_terminal = terminal_probe(&app->powers, &app->terminal_problem);
    app_update_look(app);
    if (options->kiosk)
        jobs_limit(app->jobs, KIOSK_SEARCH_SECONDS, MEBIBYTES(KIOSK_SEARCH_MIB), KIOSK_SEARCHES);
    loop_watch(app->loop, store_descriptor(app->store), POLLIN, show_store_warnings, app);
    return app;
}

void app_set_extras(App *app, const AppExtras *extras)
{
    app->extras = *extras;
}

static void leave_idle(void *data)
{
    App *app = data;
    error_set(&app->farewell, "nothing was pressed for %g seconds, so the game has ended",
              app->options.idle_seconds);
    app_quit(app);
}

static void restart_idle_timer(App *app)
{
    if (app->options.idle_seconds > 0)
        loop_after(app->loop, app->options.idle_seconds, leave_idle, app);
}

static void read_input(void *data)
{
    App *app = data;
    const double end = clock_now() + longest_input_burst;
    for (stack_sweep(&app->stack, app->loop); app->stack.open.count > 0;) {
        const Input input = terminal_read(app->terminal);
        if (input.kind == INPUT_NONE) {
            if (terminal_is_gone())
                app_quit(app);
            return;
        }
        restart_idle_timer(app);
        app_dispatch(app, &input);
        stack_sweep(&app->stack, app->loop);
        if (clock_now() > end) { /* curses may hold keys that poll() no longer sees */
            loop_after(app->loop, 0, read_input, app);
            return;
        }
    }
}

static void take_signals(void *data)
{
    App *app = data;
    const Signals signals = signals_take();
    if (signals.quit) {
        read_input(app); /* keys that came before the signal count */
        app_quit(app);
    } else if (signals.suspend) {
        app_suspend(app);
    } else if (signals.repaint) {
        terminal_repaint();
    }
}

static void wake(void *data)
{
    (void)data;
}

static void show(App *app)
{
    terminal_use_mouse(app->terminal,
                       !app->options.no_mouse && settings_is_on(&app->settings, SWITCH_MOUSE));
    if (terminal_is_behind(app->terminal)) {
        loop_after(app->loop, catch_up_delay, wake, app);
        return;
    }
    app_compose(app);
    terminal_show(app->terminal, &app->canvas, &app->look);
}

/* A tick may push or close screens, so the count is read each time. */
static void tick_screens(const App *app)
{
    for (size_t i = 0; i < app->stack.open.count; i++) {
        const Screen screen = app->stack.open.items[i];
        if (screen.type->tick)
            screen.type->tick(screen.self);
    }
}

bool app_run(App *app, Error *error)
{
    if (!app->has_terminal)
        return error_set(error, "%s", app->terminal_problem.message);
    loop_watch(app->loop, signals_catch(), POLLIN, take_signals, app);
    app->terminal = terminal_open(error);
    if (!app->terminal)
        return false;
    store_start(app->store);
    loop_watch(app->loop, STDIN_FILENO, POLLIN, read_input, app);
    restart_idle_timer(app);

    while (app->stack.open.count > 0) {
        loop_notify(app->loop);
        tick_screens(app);
        show(app);
        loop_turn(app->loop);
        stack_sweep(&app->stack, app->loop);
    }
    terminal_close(app->terminal);
    app->terminal = NULL;
    return true;
}

bool app_free(App *app, Error *farewell)
{
    stack_free(&app->stack, app->loop);
    store_finish(app->store);
    jobs_free(app->jobs);
    *farewell = app->farewell;
    const bool quiet = !farewell->message[0] && !take_store_warning(app, farewell);
    settings_free(&app->settings);
    store_free(app->store);
    loop_free(app->loop);
    canvas_free(&app->canvas);
    free(app);
    return quiet;
}

Loop *app_loop(const App *app)
{
    return app->loop;
}

struct event_base *app_events(const App *app)
{
    return loop_base(app->loop);
}

Jobs *app_jobs(const App *app)
{
    return app->jobs;
}

Store *app_store(const App *app)
{
    return app->store;
}

Settings *app_settings(App *app)
{
    return &app->settings;
}

const Look *app_look(const App *app)
{
    return &app->look;
}

bool app_is_kiosk(const App *app)
{
    return app->options.kiosk;
}

const char *app_kiosk_server(const App *app)
{
    return app->options.kiosk_server;
}

void app_push(App *app, const ScreenType *type, void *self)
{
    stack_push(&app->stack, (Screen){type, self, type->close, app->options.kiosk});
    app->drawn = NULL;
}

void app_hold(App *app, void *data, void (*release)(void *data))
{
    static const ScreenType unseen = {.is_overlay = true};
    stack_push(&app->stack, (Screen){&unseen, data, release, app->options.kiosk});
}

/* The turn ends here, so that no timer, job or socket calls a screen between this and the sweep. */
static void close_above(App *app, size_t height)
{
    stack_cut(&app->stack, height);
    loop_end_turn(app->loop);
}

void app_close(App *app, const void *self)
{
    close_above(app, stack_depth_of(&app->stack, self));
}

void app_return_to(App *app, const void *self)
{
    close_above(app, stack_depth_of(&app->stack, self) + 1);
}

bool app_is_top(const App *app, const void *self)
{
    return stack_top(&app->stack).self == self;
}

void *app_find(const App *app, const ScreenType *type)
{
    const ScreenList *screens = &app->stack.open;
    for (size_t i = screens->count; i > 0; i--)
        if (screens->items[i - 1].type == type)
            return screens->items[i - 1].self;
    return NULL;
}

void app_quit(App *app)
{
    close_above(app, 0);
}

void app_set_farewell(App *app, const Error *farewell)
{
    app->farewell = *farewell;
}

void app_suspend(App *app)
{
    if (app->options.kiosk) {
        app_notice(app, TONE_WARNING, "Suspending is not available to guests.");
        return;
    }
    terminal_leave(app->terminal);
    signals_suspend();
    terminal_enter(app->terminal);
}

void app_notice(App *app, Tone tone, const char *format, ...)
{
    Text notice = {0};
    va_list arguments;
    va_start(arguments, format);
    text_addv(&notice, format, arguments);
    va_end(arguments);
    error_set(&app->notice, "%s", text_string(&notice));
    app->notice_tone = tone;
    text_free(&notice);
}

void app_catch_input(App *app, LoopCallback *callback, void *data)
{
    app->catcher = callback;
    app->catcher_data = data;
}

void app_copy(App *app, const char *text)
{
    if (app->terminal)
        terminal_copy(text);
}
