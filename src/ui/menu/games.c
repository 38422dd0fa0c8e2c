#include "ui/menu/games.h"

#include "base/memory.h"
#include "ui/slide/slide_menu.h"

const GameEntry games[] = {
    {.name = "Sliding puzzle",
     .game = "slide",
     .blurb = "Slide the tiles until they read in order.",
     .preview = slide_menu_preview,
     .choices = {{"Play", slide_menu_resume}, {"New game", slide_menu_new}, {"With a picture", slide_menu_new_with_picture}},
.open_daily = slide_menu_daily},
};

const int game_count = (int)COUNT_OF(games);
