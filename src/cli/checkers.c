#include "cli/commands.h"
#include "ui/checkers/local/checkers_screen.h"

static const Option options[] = {
    {"players", "A,B,...|N", "2, 3, 4 or 6 of human, easy, medium and hard; or so many people"},
    {0},
};

static bool open_screen(App *app, const Arguments *arguments, Error *error)
{
    const char *players = arguments_text(arguments, "players");
    Lineup lineup;
    if (players && !lineup_read(&lineup, players, error))
        return error_locate(error, "--players", 0);
    checkers_screen_open(app, players ? &lineup : NULL);
    return true;
}

const Command checkers_command = {.name = "checkers",
                                  .summary = "Play Chinese checkers, with people or computers",
                                  .options = options,
                                  .open = open_screen,
                                  .run = screen_run};
