#include "cli/commands.h"
#include "cli/screen.h"
#include "ui/sokoban/sokoban_screen.h"

#include <limits.h>

static const Option options[] = {
    {"level", "N", "the level to play (where you left off)"},
    {0},
};

static bool open_screen(App *app, const Arguments *arguments, Error *error)
{
    const char *source = arguments_operand(arguments, 0);
    int number = 0;
    if (!arguments_int(arguments, "level", 1, INT_MAX, &number, error))
        return false;
    if (source || number > 0)
        return sokoban_screen_open_source(app, source, number, error);
    sokoban_screen_resume(app);
    return true;
}

static Status run(const Arguments *arguments)
{
    return screen_run(arguments, open_screen);
}

const Command sokoban_command = {.name = "sokoban",
                                 .operands = "[FILE|DIR|COLLECTION]",
                                 .summary = "Play Sokoban",
                                 .most_operands = 1,
                                 .options = options,
                                 .has_screen = true,
                                 .run = run};
