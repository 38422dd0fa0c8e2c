#include "ui/menu/games.h"

#include "puzzlegames/slide.h"
#include "puzzlegames/sokoban.h"
#include "puzzlegames/swap.h"
#include "ui/checkers/local/checkers_screen.h"
#include "ui/checkers/online/online.h"
#include "ui/picture/start.h"
#include "ui/slide/menu.h"
#include "ui/sokoban/sokoban_ui.h"

#include <glib.h>

static bool checkers_offers(const App *app, const MenuChoice *choice)
{
    if (choice->open == online_join_open)
        return !app_is_kiosk(app) || app_kiosk_server(app);
    return choice->open != online_host_open || !app_is_kiosk(app);
}

const GameEntry games[] = {
    {.name = "Sliding puzzle",
     .game = "slide",
     .blurb = "Slide the tiles until they read in order.",
     .preview = slide_menu_preview,
     .choices = {{"Play", slide_menu_resume},
                 {"New game", slide_menu_new},
                 {"With a picture", slide_menu_new_with_picture},
                 {"Times", slide_menu_times}},
     .open_daily = slide_menu_daily,
     .daily_rules = &slide_rules},
    {.name = "Picture puzzle",
     .game = "picture",
     .blurb = "Swap neighbours until the picture is whole.",
     .preview = picture_preview,
     .choices = {{"Play", picture_start_resume}, {"Choose a picture", picture_start_choosing}},
     .open_daily = picture_start_daily,
     .daily_rules = &swap_rules},
    {.name = "Sokoban",
     .game = "sokoban",
     .blurb = "Push every box onto a goal. You cannot pull.",
     .preview = sokoban_ui_preview,
     .choices = {{"Play", sokoban_ui_resume},
                 {"Levels", sokoban_ui_browse},
                 {"Endless", sokoban_ui_endless},
                 {"Editor", sokoban_ui_edit}},
     .open_daily = sokoban_ui_daily,
     .daily_rules = &sokoban_rules},
    {.name = "Chinese checkers",
     .game = "checkers",
     .blurb = "Hop your ten marbles across the star first.",
     .preview = checkers_screen_preview,
     .offers = checkers_offers,
     .choices = {{"Play", checkers_screen_resume},
                 {"New game", checkers_setup_open},
                 {"Join online", online_join_open},
                 {"Host a game", online_host_open},
                 {"Past games", checkers_past_games_open}}},
};

const int game_count = (int)G_N_ELEMENTS(games);
