#include "cli/screen.h"

#include "cli/output.h"
#include "ui/menu/menu.h"
#include "ui/widgets/help.h"

Status screen_run(const Arguments *arguments, ScreenOpener *open)
{
    const AppOptions options = {.ascii = arguments_has(arguments, "ascii"),
                                .no_mouse = arguments_has(arguments, "no-mouse"),
                                .kiosk = arguments_has(arguments, "kiosk")};
    App *app = app_new(&options);
    app_set_extras(app, &(AppExtras){.open_help = help_open});
    menu_open(app);
    Error error;
    const bool ran = (!open || open(app, arguments, &error)) && app_run(app, &error);
    Error farewell;
    if (!app_free(app, &farewell))
        output_error(&farewell);
    return ran ? STATUS_DONE : output_refusal(&error);
}
