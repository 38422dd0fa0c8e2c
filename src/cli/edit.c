#include "cli/commands.h"
#include "play/sokoban/library.h"
#include "sokoban/formats/entries.h"
#include "ui/sokoban/sokoban_ui.h"

#include <glib.h>
#include <limits.h>

static bool open_new_file(App *app, const char *path, Error *error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return error_set(error, _("%s: there is no such folder to save it in"), path);
    sokoban_ui_edit_new(app, path);
    return true;
}

static bool open_screen(App *app, const Arguments *arguments, Error *error)
{
    const char *source = arguments->operands[0];
    const bool has_number = arguments_has(arguments, "level");
    int number = 0;
    if (!arguments_int(arguments, "level", 1, INT_MAX, &number, error))
        return false;
    if (!source && has_number)
        return error_set(error, _("--level needs a file"));
    if (!source) {
        sokoban_ui_edit(app);
        return true;
    }
    if (app_is_kiosk(app))
        return error_set(error, _("files are not available to guests"));
    LevelFormat format;
    if (!g_file_test(source, G_FILE_TEST_EXISTS) && !has_number &&
        collection_format_of(source, &format, NULL))
        return open_new_file(app, source, error);
    g_autoptr(Collection) collection = library_open(source, error);
    const bool opened = collection && sokoban_ui_edit_level(app, collection, number, error);
    if (opened)
        library_remember(app_store(app), collection);
    return opened;
}

const Command edit_command = {
    .name = "edit",
    .operands = "[FILE]",
    .summary = N_("Draw or change Sokoban levels"),
    .most_operands = 1,
    .options = (const Option[]){{"level", "N", N_("the level to edit, instead of the list")}, {0}},
    .open = open_screen,
    .run = screen_run,
};
