#include "base/translate.h"
#include "checkers/review/transcript_text.h"
#include "cli/commands.h"
#include "cli/house_rules.h"
#include "ui/checkers/local/checkers_screen.h"

static const Option options[] = {
    {"players", "A,B,...|N",
     N_("2, 3, 4 or 6 of human, beginner, easy, medium, hard; or N people")},
    {"names", "A,B,...", N_("the people's names, in turn order")},
    HOUSE_OPTION,
    {0},
};

static bool open_file(App *app, const char *path, Error *error)
{
    if (app_is_kiosk(app))
        return error_set(error, _("files are not available to guests"));
    Transcript *transcript = transcript_read_file(path, error);
    if (transcript)
        checkers_review_open(app, transcript);
    return transcript != NULL;
}

static bool open_screen(App *app, const Arguments *arguments, Error *error)
{
    const char *players = arguments_text(arguments, "players");
    const char *names = arguments_text(arguments, "names");
    const bool has_house = arguments_has(arguments, "house");
    const bool sets_up = players || names || has_house;
    if (arguments->operands[0] && sets_up)
        return error_set(error, _("a game from a file has its own players, names and rules"));
    if (arguments->operands[0])
        return open_file(app, arguments->operands[0], error);
    if (!sets_up) {
        checkers_screen_open(app, NULL);
        return true;
    }
    Lineup lineup = {0};
    if (!players)
        lineup = checkers_screen_lineup(app);
    if (players && !lineup_read(&lineup, players, error))
        return error_locate(error, "--players", 0);
    if (names && !lineup_read_names(&lineup, names, error))
        return error_locate(error, "--names", 0);
    if (has_house && !arguments_house_rules(arguments, lineup.count, &lineup.house, error))
        return false;
    checkers_screen_open(app, &lineup);
    return true;
}

const Command checkers_command = {.name = "checkers",
                                  .operands = "[FILE]",
                                  .summary = N_("Play Chinese checkers, or review a game"),
                                  .most_operands = 1,
                                  .options = options,
                                  .open = open_screen,
                                  .run = screen_run};
