#include "cli/commands.h"
#include "cli/screen.h"

static const Option options[] = {
    {"version", NULL, "show the version"},
    {0},
};

static Status run(const Arguments *arguments)
{
    if (!arguments_has(arguments, "version"))
        return screen_run(arguments, NULL);
    printf("puzzlegames %s\n", PUZZLEGAMES_VERSION);
    return STATUS_DONE;
}

const Command menu_command = {
    .name = "", .summary = "Open the menu", .options = options, .has_screen = true, .run = run};
