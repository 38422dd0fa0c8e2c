#include "cli/commands.h"
#include "cli/screen.h"
#include "ui/slide/slide_screen.h"

static const Option options[] = {
    {"size", "WxH", "from 2x2 to 10x10 (3x3)"},
    {"seed", "N", "repeat a shuffle"},
    {"board", "TEXT", "start from this board, such as ABC/DE_/GHF"},
    {"numbers", NULL, "numbers instead of letters"},
    {"goal", "any|corner", "where the blank ends (letters: any; numbers: corner)"},
    {0},
};

static bool open_screen(App *app, const Arguments *arguments, Error *error)
{
    SlideBoard board;
    const char *text = arguments_text(arguments, "board");
    if (!text) {
        slide_screen_resume(app);
        return true;
    }
    if (!slide_board_read(&board, text, 0, 0, error) || !slide_board_is_solvable(&board, error))
        return false;
    slide_screen_open(app, &board);
    return true;
}

static Status run(const Arguments *arguments)
{
    return screen_run(arguments, open_screen);
}

const Command slide_command = {.name = "slide",
                               .summary = "Play the sliding puzzle",
                               .options = options,
                               .has_screen = true,
                               .run = run};
