#include "ui/menu/games.h"

#include "base/memory.h"
#include "ui/slide/slide_screen.h"

const GameEntry games[] = {
    {.name = "Sliding puzzle",
     .game = "slide",
     .blurb = "Slide the tiles until they read in order.",
     .preview = slide_screen_preview,
     .choices = {{"Play", slide_screen_resume}}},
};

const int game_count = (int)COUNT_OF(games);
