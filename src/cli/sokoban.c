#include "cli/commands.h"
#include "play/sokoban/library.h"
#include "ui/sokoban/sokoban_ui.h"

#include <glib.h>
#include <limits.h>

static const Option options[] = {
    {"level", "N", N_("the level to play (where you left off)")},
    {0},
};

/* A guest may name a collection that comes with the system, and never a path. */
static bool open_for_guest(App *app, const char *name, int number, Error *error)
{
    Library library = library_list(NULL);
    size_t found = 0;
    while (found < library.count && !g_str_equal(library.items[found].name, name))
        found++;
    const bool opened =
        found < library.count
            ? sokoban_ui_play(app, library.items[found].source, number, error)
            : error_set(error, _("a kiosk has only the built-in and installed collections"));
    library_free(&library);
    return opened;
}

static bool open_screen(App *app, const Arguments *arguments, Error *error)
{
    const char *source = arguments->operands[0];
    int number = 0;
    if (!arguments_int(arguments, "level", 1, INT_MAX, &number, error))
        return false;
    if (source && app_is_kiosk(app))
        return open_for_guest(app, source, number, error);
    if (source || number > 0)
        return sokoban_ui_play(app, source, number, error);
    sokoban_ui_resume(app);
    return true;
}

const Command sokoban_command = {.name = "sokoban",
                                 .operands = "[FILE|DIR|COLLECTION]",
                                 .summary = N_("Play Sokoban"),
                                 .most_operands = 1,
                                 .options = options,
                                 .open = open_screen,
                                 .run = screen_run};
