#include "ui/app/app_state.h"

#include "base/language.h"
#include "base/str.h"

static GraphicsMode graphics_wanted(const App *app)
{
    const char *name = app->options.graphics;
    const int mode =
        graphics_mode_named(name ? name : settings_get(&app->settings, "graphics", ""));
    if (mode > GRAPHICS_AUTO)
        return (GraphicsMode)mode;
    return look_has_pixels(&app->look) ? GRAPHICS_AUTO : GRAPHICS_CELLS;
}

static void use_language(App *app, const char *code)
{
    if (g_str_equal(code, app->language ? app->language : ""))
        return;
    str_replace(&app->language, code);
    language_choose(code);
}

void app_update_look(App *app)
{
    const bool only_ascii = app->options.ascii || !app->features.unicode ||
                            settings_is_on(&app->settings, SWITCH_ASCII);
    use_language(app, only_ascii ? LANGUAGE_ENGLISH
                                 : settings_get(&app->settings, SETTING_LANGUAGE, ""));
    const Theme *theme = theme_named(settings_get(&app->settings, "theme", ""));
    app->look = (Look){
        .theme = theme,
        .palette = theme->palette,
        .depth = app->features.depth,
        /* Blocks and lines are among the symbols of ambiguous width. */
        .ascii = only_ascii || settings_is_on(&app->settings, SWITCH_WIDE_SYMBOLS),
        .keeps_scripts = !only_ascii,
        .animate = settings_is_on(&app->settings, SWITCH_ANIMATION),
    };
    if (app->terminal)
        app->look.cell = terminal_use_graphics(app->terminal, graphics_wanted(app));
}

static void draw_screen(const Screen *screen, Frame *frame)
{
    const Rect window = canvas_clip(frame->canvas, frame->area);
    screen->type->draw(screen->self, frame);
    frame->canvas->clip = window;
}

static void draw_bars(App *app, Frame *frame, const Screen *page, const Screen *top)
{
    const AppExtras *extras = &app->extras;
    bars_draw_title(frame, page->type->name ? _(page->type->name) : "",
                    extras->playing_track ? extras->playing_track(extras->music) : NULL);
    bars_draw_status(frame);
    if (app->notice.message[0])
        bars_draw_message(frame, app->notice_tone, app->notice.message);
    else
        bars_draw_message(frame, frame->message_tone, frame->message);
    app->footer = bars_draw_footer(frame, top);
}

void app_compose(App *app)
{
    Screen *const *screens = (Screen **)app->screens->pdata;
    const Rect window = terminal_window();
    app_update_look(app);
    canvas_reset(&app->canvas, window.width, window.height, app->look.ascii);
    app->canvas.keeps_scripts = app->look.keeps_scripts;
    if (app->screens->len == 0)
        return;
    const size_t top = app->screens->len - 1;
    size_t page = top;
    while (page > 0 && screens[page]->type->is_overlay)
        page--;

    Frame frame = frame_begin(&app->canvas, &app->look);
    if (frame.needed_width == 0) {
        draw_screen(screens[page], &frame);
        if (top > page)
            draw_screen(screens[top], &frame);
    }
    app->drawn = screens[top]->self;
    if (app->terminal)
        terminal_use_hover(app->terminal, frame.wants_hover && top == page);
    app->too_small = frame.needed_width > 0;
    if (app->too_small)
        bars_draw_too_small(&frame);
    else
        draw_bars(app, &frame, screens[page], screens[top]);
}
