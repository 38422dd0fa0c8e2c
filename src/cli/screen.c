#include "cli/screen.h"

#include "base/str.h"
#include "cli/output.h"
#include "ui/menu/menu.h"
#include "ui/music/music.h"
#include "ui/widgets/help.h"

static bool add_music(Music *music, const Arguments *arguments, Error *error)
{
    for (int i = 0; i < arguments->given_count; i++)
        if (str_equal(arguments->given[i].option->name, "music") &&
            !music_add(music, arguments->given[i].value, error))
            return false;
    return true;
}

Status screen_run(const Arguments *arguments, ScreenOpener *open)
{
    const AppOptions options = {.ascii = arguments_has(arguments, "ascii"),
                                .no_mouse = arguments_has(arguments, "no-mouse"),
                                .kiosk = arguments_has(arguments, "kiosk")};
    App *app = app_new(&options);
    Music *music = music_new(app);
    app_set_extras(app, &(AppExtras){.open_help = help_open,
                                     .open_music = music_open,
                                     .playing_track = music_playing_title,
                                     .music = music});
    menu_open(app);
    Error error;
    const bool ran = add_music(music, arguments, &error) &&
                     (!open || open(app, arguments, &error)) && app_run(app, &error);
    music_free(music);
    Error farewell;
    if (!app_free(app, &farewell))
        output_error(&farewell);
    return ran ? STATUS_DONE : output_refusal(&error);
}
