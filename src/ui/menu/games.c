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
    {.name = N_("Sliding puzzle"),
     .game = "slide",
     .blurb = N_("Slide the tiles until they read in order."),
     .preview = slide_menu_preview,
     .choices = {{N_("Play"), slide_menu_resume},
                 {N_("New game"), slide_menu_new},
                 {N_("With a picture"), slide_menu_new_with_picture},
                 {N_("Times"), slide_menu_times}},
     .open_daily = slide_menu_daily,
     .daily_rules = &slide_rules},
    {.name = N_("Picture puzzle"),
     .game = "picture",
     .blurb = N_("Swap neighbours until the picture is whole."),
     .preview = picture_preview,
     .choices = {{N_("Play"), picture_start_resume},
                 {N_("Choose a picture"), picture_start_choosing}},
     .open_daily = picture_start_daily,
     .daily_rules = &swap_rules},
    {.name = N_("Sokoban"),
     .game = "sokoban",
     .blurb = N_("Push every box onto a goal. You cannot pull."),
     .preview = sokoban_ui_preview,
     .choices = {{N_("Play"), sokoban_ui_resume},
                 {N_("Levels"), sokoban_ui_browse},
                 {N_("Endless"), sokoban_ui_endless},
                 {N_("Editor"), sokoban_ui_edit}},
     .open_daily = sokoban_ui_daily,
     .daily_rules = &sokoban_rules},
    {.name = N_("Chinese checkers"),
     .game = "checkers",
     .blurb = N_("Hop your ten marbles across the star first."),
     .preview = checkers_screen_preview,
     .offers = checkers_offers,
     .choices = {{N_("Play"), checkers_screen_resume},
                 {N_("New game"), checkers_setup_open},
                 {N_("Join online"), online_join_open},
                 {N_("Host a game"), online_host_open},
                 {N_("Past games"), checkers_past_games_open}}},
};

G_STATIC_ASSERT(G_N_ELEMENTS(games) <= MOST_GAMES);
const int game_count = (int)G_N_ELEMENTS(games);
