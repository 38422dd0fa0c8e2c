#include "ui/menu/games.h"

#include "ui/checkers/local/checkers_screen.h"
#include "ui/checkers/local/setup_form.h"
#include "ui/checkers/online/online.h"
#include "ui/picture/picture_preview.h"
#include "ui/picture/picture_start.h"
#include "ui/slide/slide_menu.h"
#include "ui/sokoban/browser/browser.h"
#include "ui/sokoban/editor/editor_screen.h"
#include "ui/sokoban/play/sokoban_screen.h"

#include <glib.h>

const GameEntry games[] = {
    {.name = "Sliding puzzle",
     .game = "slide",
     .blurb = "Slide the tiles until they read in order.",
     .preview = slide_menu_preview,
     .choices = {{"Play", slide_menu_resume},
                 {"New game", slide_menu_new},
                 {"With a picture", slide_menu_new_with_picture}},
     .open_daily = slide_menu_daily},
    {.name = "Picture puzzle",
     .game = "picture",
     .blurb = "Swap neighbours until the picture is whole.",
     .preview = picture_preview,
     .choices = {{"Play", picture_start_resume}, {"Choose a picture", picture_start_choosing}},
     .open_daily = picture_start_daily},
    {.name = "Sokoban",
     .game = "sokoban",
     .blurb = "Push every box onto a goal. You cannot pull.",
     .preview = sokoban_screen_preview,
     .choices = {{"Play", sokoban_screen_resume},
                 {"Levels", browser_open},
                 {"Endless", sokoban_screen_open_endless},
                 {"Editor", editor_screen_open}},
     .open_daily = sokoban_screen_daily},
    {.name = "Chinese checkers",
     .game = "checkers",
     .blurb = "Hop your ten marbles across the star first.",
     .preview = checkers_screen_preview,
     .choices = {{"Play", checkers_screen_resume},
                 {"New game", checkers_setup_open},
                 {"Join online", online_join_open},
                 {"Host a game", online_host_open}}},
};

const int game_count = (int)G_N_ELEMENTS(games);
