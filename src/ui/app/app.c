#include "ui/app/app_state.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "play/save_slot.h"
#include "ui/terminal/signals.h"

#include <glib.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { KIOSK_SEARCH_SECONDS = 10, KIOSK_SEARCH_MIB = 64, KIOSK_SEARCHES = 2 };
static const double longest_idle_warning = 60;
static const double longest_input_burst = 0.05; /* then timers and saves get their turn */
static const double catch_up_delay = 0.02;

/* The store's own words name the host's folders, which are not for a guest to see. */
static bool take_store_warning(const App *app, Error *warning)
{
    if (!store_take_warning(app->store, warning))
        return false;
    if (app->options.kiosk && strchr(warning->message, '/'))
        error_set(warning, _("Some of your progress could not be read or saved. Tell your host"));
    g_autoptr(GString) text = g_string_new(warning->message);
    g_string_replace(text, SAVE_SWITCH_KEY, app_key_name(app, "other-line", K_CTRL('o')).text, 1);
    error_set(warning, "%s", text->str);
    return true;
}

static void show_store_warnings(evutil_socket_t descriptor, short what, void *data)
{
    (void)descriptor, (void)what;
    App *app = data;
    for (Error warning; take_store_warning(app, &warning);)
        app_notice(app, TONE_WARNING, "%s", warning.message);
}

App *app_new(const AppOptions *options)
{
    App *app = g_new0(App, 1);
    *app = (App){.options = *options, .events = events_new(), .screens = g_ptr_array_new()};
    app->jobs = jobs_new(app->events);
    app->store = store_new();
    app->settings = settings_load(app->store);
    app->keymap = keymap_load(&app->settings);
    app->has_terminal = terminal_probe(&app->features, &app->terminal_problem);
    app_update_look(app);
    if (options->kiosk)
        jobs_limit(app->jobs, KIOSK_SEARCH_SECONDS, MEBIBYTES(KIOSK_SEARCH_MIB), KIOSK_SEARCHES);
    app->store_warning = event_new(app->events, -1, 0, show_store_warnings, app);
    store_on_warning(app->store, app->store_warning);
    return app;
}

void app_set_extras(App *app, const AppExtras *extras)
{
    app->extras = *extras;
}

static void cut_stack(App *app, guint height)
{
    while (app->screens->len > height)
        g_queue_push_tail(&app->closing,
                          g_ptr_array_steal_index(app->screens, app->screens->len - 1));
}

static void sweep(App *app)
{
    /* What has nothing to draw was only held for the screens above it. */
    while (app->screens->len > 0 && !app_top(app)->type->draw)
        cut_stack(app, app->screens->len - 1);
    for (Screen *screen; (screen = g_queue_pop_head(&app->closing)); g_free(screen))
        screen->close(screen->self);
}

static void leave_idle(void *data)
{
    App *app = data;
    error_set(&app->exit_message, _("nothing was pressed for %g seconds, so the game has ended"),
              app->options.idle_seconds);
    app_quit(app);
}

static double idle_warning_seconds(const App *app)
{
    return MIN(app->options.idle_seconds / 2, longest_idle_warning);
}

static void warn_idle(void *data)
{
    App *app = data;
    app_notice(app, TONE_WARNING, _("Press a key to stay: the game ends within %g s."),
               idle_warning_seconds(app));
    timer_start(&app->idle, app->events, idle_warning_seconds(app), leave_idle, app);
}

static void restart_idle_timer(App *app)
{
    if (app->options.idle_seconds > 0)
        timer_start(&app->idle, app->events, app->options.idle_seconds - idle_warning_seconds(app),
                    warn_idle, app);
}

/* Alt and a key are the same bytes as Esc and that key in quick succession. */
static void take_input(App *app, const Input *input)
{
    if (input->kind != INPUT_KEY || !(input->key & K_ALT)) {
        app_dispatch(app, input);
    } else if (!app_offer_alt_key(app, input->key)) {
        app_dispatch(app, &(Input){.kind = INPUT_KEY, .key = K_ESCAPE});
        sweep(app);
        if (app->screens->len > 0)
            app_dispatch(app, &(Input){.kind = INPUT_KEY, .key = input->key - K_ALT});
    }
}

static void read_input(void *data)
{
    App *app = data;
    const double end = clock_now() + longest_input_burst;
    for (sweep(app); app->screens->len > 0;) {
        const Input input = terminal_read(app->terminal);
        if (input.kind == INPUT_NONE) {
            if (terminal_is_gone())
                app_quit(app);
            return;
        }
        restart_idle_timer(app);
        take_input(app, &input);
        sweep(app);
        if (clock_now() > end) { /* the terminal may hold keys that poll() no longer sees */
            timer_start(&app->more_input, app->events, 0, read_input, app);
            return;
        }
    }
}

static void on_input(evutil_socket_t descriptor, short what, void *app)
{
    (void)descriptor, (void)what;
    read_input(app);
}

static void on_signal(evutil_socket_t number, short what, void *app)
{
    (void)what;
    if (number == SIGTSTP) {
        app_suspend(app);
    } else if (number == SIGWINCH || number == SIGCONT) {
        terminal_repaint();
    } else {
        read_input(app); /* keys that came before the signal count */
        app_quit(app);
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
        timer_start(&app->next_frame, app->events, catch_up_delay, wake, app);
        return;
    }
    app_compose(app);
    terminal_show(app->terminal, &app->canvas, &app->look);
}

/* A tick may push or close screens, so the count is read each time. */
static void tick_screens(const App *app)
{
    for (size_t i = 0; i < app->screens->len; i++) {
        const Screen *screen = app->screens->pdata[i];
        if (screen->type->tick)
            screen->type->tick(screen->self);
    }
}

bool app_run(App *app, Error *error)
{
    if (!app->has_terminal)
        return error_set(error, "%s", app->terminal_problem.message);
    g_autoptr(GPtrArray) signals = signals_catch(app->events, on_signal, app);
    app->terminal = terminal_open(error);
    if (!app->terminal)
        return false;
    terminal_limit_paste(app->terminal, app->options.kiosk);
    store_start(app->store);
    struct event *input = event_new(app->events, STDIN_FILENO, EV_READ | EV_PERSIST, on_input, app);
    event_add(input, NULL);
    restart_idle_timer(app);

    while (app->screens->len > 0) {
        tick_screens(app);
        if (app->closing.length == 0) { /* else a tick has closed a screen: sweep first */
            show(app);
            event_base_loop(app->events, EVLOOP_ONCE);
        }
        sweep(app);
    }
    event_free(input);
    timer_stop(&app->idle);
    timer_stop(&app->more_input);
    timer_stop(&app->next_frame);
    g_clear_pointer(&app->terminal, terminal_close);
    return !app->failure.message[0] || error_set(error, "%s", app->failure.message);
}

bool app_free(App *app, Error *exit_message)
{
    cut_stack(app, 0);
    sweep(app);
    g_ptr_array_unref(app->screens);
    store_finish(app->store);
    jobs_free(app->jobs);
    *exit_message = app->exit_message;
    const bool quiet = !exit_message->message[0] && !take_store_warning(app, exit_message);
    free(app->language);
    keymap_free(app->keymap);
    settings_free(&app->settings);
    store_free(app->store);
    event_free(app->store_warning);
    event_base_free(app->events);
    canvas_free(&app->canvas);
    free(app);
    return quiet;
}

struct event_base *app_events(const App *app)
{
    return app->events;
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

Keymap *app_keymap(App *app)
{
    return app->keymap;
}

KeyName app_key_name(const App *app, const char *name, Key standard)
{
    return key_name(key_is_fixed(standard) ? standard
                                           : keymap_get(app->keymap, (KeySlot){name, standard}));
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
    const Screen screen = {type, self, type->close, app->options.kiosk, app->keymap};
    g_ptr_array_add(app->screens, g_memdup2(&screen, sizeof screen));
    app->drawn = NULL;
}

void app_hold(App *app, void *data, void (*release)(void *data))
{
    static const ScreenType unseen = {.is_overlay = true};
    const Screen screen = {&unseen, data, release, app->options.kiosk, app->keymap};
    g_ptr_array_add(app->screens, g_memdup2(&screen, sizeof screen));
}

/* The turn ends here, so that no timer, job or socket calls a screen between this and the sweep. */
static void close_above(App *app, guint height)
{
    cut_stack(app, height);
    event_base_loopbreak(app->events);
}

/* The height of the stack if that screen is not open. */
static guint depth_of(const App *app, const void *self)
{
    guint depth = 0;
    while (depth < app->screens->len && ((Screen *)app->screens->pdata[depth])->self != self)
        depth++;
    return depth;
}

void app_close(App *app, const void *self)
{
    close_above(app, depth_of(app, self));
}

void app_return_to(App *app, const void *self)
{
    close_above(app, depth_of(app, self) + 1);
}

bool app_is_top(const App *app, const void *self)
{
    return app->screens->len > 0 && app_top(app)->self == self;
}

void *app_find(const App *app, const ScreenType *type)
{
    for (size_t i = app->screens->len; i-- > 0;) {
        const Screen *screen = app->screens->pdata[i];
        if (screen->type == type)
            return screen->self;
    }
    return NULL;
}

void app_quit(App *app)
{
    close_above(app, 0);
}

void app_fail(App *app, const Error *why)
{
    app->failure = *why;
    app_quit(app);
}

bool app_has_terminal(const App *app)
{
    return app->has_terminal;
}

void app_set_exit_message(App *app, const Error *exit_message)
{
    app->exit_message = *exit_message;
}

void app_suspend(App *app)
{
    if (app->options.kiosk) {
        app_notice(app, TONE_WARNING, _("Suspending is not available to guests."));
        return;
    }
    terminal_leave(app->terminal);
    signals_suspend();
    terminal_enter(app->terminal);
}

void app_notice(App *app, Tone tone, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    utf8_vformat(app->notice.message, sizeof app->notice.message, format, arguments);
    va_end(arguments);
    utf8_make_printable(app->notice.message);
    app->notice_tone = tone;
}

void app_catch_input(App *app, Callback *callback, void *data)
{
    app->grab = callback;
    app->grab_data = data;
}

void app_ring_bell(const App *app)
{
    if (app->terminal)
        terminal_ring_bell();
}

void app_copy(App *app, const char *text)
{
    if (app->terminal)
        terminal_copy(text);
}
