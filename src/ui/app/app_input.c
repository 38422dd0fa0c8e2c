#include "ui/app/app_state.h"

#include "base/path_text.h"
#include "ui/terminal/layouts.h"

static void act(App *app, const Screen *screen, const Event *event)
{
    if (screen_shuts_off(screen, event->action)) {
        app_notice(app, TONE_WARNING, _("That is not available to guests."));
        return;
    }
    if (screen->type->act && screen->type->act(screen->self, event))
        return;
    if (event->action == ACTION_BACK)
        app_close(app, screen->self);
    else if (event->action == ACTION_QUIT)
        app_quit(app);
    else if (event->action == ACTION_HELP)
        app->extras.open_help(app, screen);
    else if (event->action == ACTION_MUSIC && app->extras.open_music)
        app->extras.open_music(app->extras.music);
}

static bool use_key(App *app, const Screen *screen, Key key)
{
    if (!app->too_small && screen->type->key && screen->type->key(screen->self, key))
        return true;
    const KeyMatch match = screen_match_key(screen, key);
    if (!match.binding)
        return false;
    const Event event = binding_event(match.binding, match.standard);
    if (!app->too_small || event.action == ACTION_BACK || event.action == ACTION_QUIT)
        act(app, screen, &event);
    return true;
}

static void dispatch_key(App *app, const Screen *screen, Key key)
{
    if (key == K_CTRL('l')) {
        terminal_repaint();
        return;
    }
    if (key >= K_SHIFT_UP && key <= K_SHIFT_RIGHT && !screen_match_key(screen, key).binding)
        key -= K_SHIFT_UP - K_UP;
    if (use_key(app, screen, key) || key <= K_BACKSPACE || key >= K_UP)
        return;
    const Key latin = layouts_latin_key(key);
    if (latin)
        use_key(app, screen, latin);
    else
        app_notice(app, TONE_WARNING,
                   _("The keys here are Latin letters: switch your layout or input method."));
}

static void dispatch_mouse(App *app, const Screen *screen, const Mouse *mouse)
{
    const Binding *clicked = footer_binding_at(&app->footer, mouse->x, mouse->y);
    if (mouse->kind == MOUSE_PRESS)
        app->dragging_on = clicked ? NULL : screen->self;
    if (mouse->kind == MOUSE_PRESS && clicked) {
        const Event event = binding_event(clicked, clicked->keys[0]);
        act(app, screen, &event);
        return;
    }
    /* The rest of a click that opened or closed a screen is not meant for the next one. */
    const bool follows_press = mouse->kind == MOUSE_DRAG || mouse->kind == MOUSE_RELEASE;
    const bool is_stale = mouse->kind == MOUSE_HOVER && screen->type->is_overlay;
    if (screen->type->mouse && !is_stale && (!follows_press || app->dragging_on == screen->self))
        screen->type->mouse(screen->self, mouse);
}

static void dispatch_paste(App *app, const Screen *screen, const char *text)
{
    g_auto(GStrv) paths = screen->type->drop && !screen->in_kiosk ? path_text_dropped(text) : NULL;
    if (paths)
        screen->type->drop(screen->self, paths[0]);
    else if (screen->type->paste)
        screen->type->paste(screen->self, text);
    else
        app_notice(app, TONE_WARNING, _("That cannot be pasted here."));
}

/* Keys, pastes and presses are deliberate; the rest of a click and the wheel are not. */
static bool is_deliberate(const Input *input)
{
    return input->kind != INPUT_MOUSE || input->mouse.kind == MOUSE_PRESS ||
           input->mouse.kind == MOUSE_RIGHT_PRESS;
}

static bool was_grabbed(App *app)
{
    Callback *grab = app->grab;
    if (!grab)
        return false;
    app->grab = NULL;
    app->dragging_on = NULL;
    grab(app->grab_data);
    return true;
}

bool app_offer_alt_key(App *app, Key key)
{
    const Screen *screen = app_top(app);
    return !app->grab && !app->too_small && screen->type->key &&
           screen->type->key(screen->self, key);
}

void app_dispatch(App *app, const Input *input)
{
    if (input->kind == INPUT_KEY && input->key == K_CTRL('c')) {
        app_quit(app);
        return;
    }
    if (is_deliberate(input)) {
        app->notice.message[0] = '\0';
        if (was_grabbed(app))
            return;
    }
    /* Input that arrives in one burst has had no frame in between. */
    if (input->kind == INPUT_MOUSE || app->drawn != app_top(app)->self)
        app_compose(app);

    const Screen *screen = app_top(app);
    if (input->kind == INPUT_KEY)
        dispatch_key(app, screen, input->key);
    else if (input->kind == INPUT_PASTE_TOO_LONG && screen->in_kiosk)
        app_notice(app, TONE_BAD, _("The paste is over the limit of %d KiB."),
                   INPUT_KIOSK_PASTE_LIMIT_KIB);
    else if (input->kind == INPUT_PASTE_TOO_LONG)
        app_notice(app, TONE_BAD, _("The paste is over the limit of %d MiB."),
                   INPUT_PASTE_LIMIT_MIB);
    else if (input->kind == INPUT_MOUSE && !app->too_small)
        dispatch_mouse(app, screen, &input->mouse);
    else if (input->kind == INPUT_PASTE && !app->too_small)
        dispatch_paste(app, screen, input->paste);
}
