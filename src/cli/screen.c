/* What the commands with a screen share. */
#include "cli/commands.h"
#include "cli/output.h"
#include "net/protocol/address.h"
#include "store/guest.h"
#include "ui/menu/menu.h"
#include "ui/music/music.h"
#include "ui/terminal/graphics.h"
#include "ui/widgets/help.h"

#include <fcntl.h>
#include <glib.h>
#include <unistd.h>

static const double usual_idle_seconds = 900;

static bool read_options(const Arguments *arguments, AppOptions *options, Error *error)
{
    const bool kiosk = arguments_has(arguments, "kiosk");
    *options = (AppOptions){.ascii = arguments_has(arguments, "ascii"),
                            .no_mouse = arguments_has(arguments, "no-mouse"),
                            .graphics = arguments_text(arguments, "graphics"),
                            .kiosk = kiosk,
                            .kiosk_server = arguments_text(arguments, "server"),
                            .idle_seconds = kiosk ? usual_idle_seconds : 0};
    if (!kiosk && (options->kiosk_server || arguments_has(arguments, "guest")))
        return error_set(error, _("--%s goes with --kiosk"),
                         options->kiosk_server ? "server" : "guest");
    if (options->graphics && graphics_mode_named(options->graphics) < 0)
        return error_set(error, _("--graphics takes auto, cells, sixel or kitty, not '%s'"),
                         options->graphics);
    Address server;
    if (options->kiosk_server && !address_parse(options->kiosk_server, &server, error))
        return error_locate(error, "--server", 0);
    return arguments_seconds(arguments, "idle", &options->idle_seconds, error);
}

static bool add_music(Music *music, const Arguments *arguments, Error *error)
{
    for (int i = 0; i < arguments->given_count; i++)
        if (g_str_equal(arguments->given[i].option->name, "music") &&
            !music_add(music, arguments->given[i].value, error))
            return false;
    return true;
}

/* Once levels have come from standard input, the keys come from the terminal, as in a pager. */
static bool open_screen(App *app, const Arguments *arguments, Error *error)
{
    if (!arguments->command->open(app, arguments, error))
        return false;
    const bool was_read = g_strcmp0(arguments->operands[0], "-") == 0;
    const int keyboard = was_read ? open("/dev/tty", O_RDWR | O_CLOEXEC) : -1;
    if (keyboard >= 0) {
        dup2(keyboard, STDIN_FILENO);
        close(keyboard);
    }
    return true;
}

Status screen_run(const Arguments *arguments, Error *error)
{
    AppOptions options;
    Guest guest = {0};
    if (!read_options(arguments, &options, error) ||
        (options.kiosk && !guest_arrive(&guest, arguments_text(arguments, "guest"), error)))
        return STATUS_UNUSABLE;

    App *app = app_new(&options);
    Music music = {.app = app};
    app_set_extras(app, &(AppExtras){.open_help = help_open,
                                     .open_music = music_open,
                                     .playing_track = music_playing_title,
                                     .music = &music});
    if (arguments_has(arguments, "guest") && !settings_get(app_settings(app), SETTING_NAME, NULL))
        settings_set(app_settings(app), SETTING_NAME, arguments_text(arguments, "guest"));
    menu_open(app);
    if (options.kiosk && !guest.is_known)
        app_notice(app, TONE_PLAIN, _("Welcome! Come with an SSH key, and your progress is kept."));
    const bool opened = add_music(&music, arguments, error) && open_screen(app, arguments, error);
    if (opened)
        music_start(&music);
    const bool ran = opened && app_run(app, error);
    g_clear_pointer(&music.player, player_free);

    Error farewell;
    if (!app_free(app, &farewell) && ran)
        output_error(&farewell);
    guest_leave(&guest);
    clearerr(stdout); /* a terminal that hung up is no failure to print */
    return ran ? STATUS_DONE : STATUS_UNUSABLE;
}

static bool stay_in_menu(App *app, const Arguments *arguments, Error *error)
{
    (void)app, (void)arguments, (void)error;
    return true;
}

static Status run_menu(const Arguments *arguments, Error *error)
{
    if (!arguments_has(arguments, "version"))
        return screen_run(arguments, error);
    printf("puzzlegames %s\n", PUZZLEGAMES_VERSION);
    return STATUS_DONE;
}

const Command menu_command = {
    .name = "",
    .summary = N_("Open the menu"),
    .options = (const Option[]){{"version", NULL, N_("show the version")}, {0}},
    .run = run_menu,
    .open = stay_in_menu,
};
