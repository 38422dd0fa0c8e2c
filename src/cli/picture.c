#include "base/str.h"
#include "base/translate.h"
#include "cli/commands.h"
#include "puzzlegames/swap.h"
#include "ui/picture/start.h"

#include <glib.h>

static const Option options[] = {
    {"size", "N|WxH", N_("from 2x2 to 10x10 (3x3)")},
    {"seed", "N", N_("repeat a shuffle")},
    {"time", "SECONDS|shrinking", N_("count down from this time, or from less after each win")},
    {"free", NULL, N_("for small children: any two pieces may swap")},
    {0},
};

static bool read_countdown(const Arguments *arguments, int *countdown, Error *error)
{
    const char *text = arguments_text(arguments, "time");
    if (!text || str_to_int(text, 1, COUNTDOWN_MOST_SECONDS, countdown))
        return true;
    *countdown = COUNTDOWN_SHRINKING;
    return g_str_equal(text, "shrinking") ||
           error_set(error, _("--time takes 'shrinking' or whole seconds from 1 to %d, not '%s'"),
                     COUNTDOWN_MOST_SECONDS, text);
}

static bool open_screen(App *app, const Arguments *arguments, Error *error)
{
    PictureStartOptions start = {.picture = arguments->operands[0],
                                 .has_seed = arguments_has(arguments, "seed"),
                                 .round.is_free = arguments_has(arguments, "free")};
    return arguments_size(arguments, SWAP_MIN_SIDE, SWAP_MAX_SIDE, &start.round.width,
                          &start.round.height, error) &&
           arguments_seed(arguments, &start.seed, error) &&
           read_countdown(arguments, &start.round.countdown, error) &&
           picture_start(app, &start, error);
}

const Command picture_command = {.name = "picture",
                                 .operands = "[IMAGE|DIR]",
                                 .summary = N_("Play the picture puzzle, with any photo"),
                                 .most_operands = 1,
                                 .options = options,
                                 .open = open_screen,
                                 .run = screen_run};
