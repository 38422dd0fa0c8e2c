#include "ui/terminal/theme.h"

#include "base/translate.h"

#include <strings.h>

/* All are entries of xterm's 256, so that most terminals show them exactly. */
#define SHARED_COLORS                                                              \
    .accent = COLOR(0x0087AF, ANSI_MAGENTA), .muted = COLOR(0x808080, ANSI_PLAIN), \
    .warning = COLOR(0xAF8700, ANSI_YELLOW), .bar = COLOR(0x005F87, ANSI_BLUE),    \
    .on_bar = COLOR(0xFFFFFF, ANSI_WHITE), .ink = COLOR(0x1C1C1C, ANSI_BLACK),     \
    .chalk = COLOR(0xEEEEEE, ANSI_WHITE), .frame = COLOR(0x875F00, ANSI_BLUE),     \
    .felt = COLOR(0x262626, ANSI_BLACK), .cursor = COLOR(0xFFFFFF, ANSI_WHITE),    \
    .tile = COLOR(0xFFD787, ANSI_YELLOW), .box = COLOR(0xD7AF5F, ANSI_YELLOW)

static const Palette standard = {
    SHARED_COLORS,
    .good = COLOR(0x00AF5F, ANSI_GREEN),
    .bad = COLOR(0xD75F5F, ANSI_RED),
    .hint = COLOR(0xFF87D7, ANSI_MAGENTA),
    .reach = COLOR(0x5FD7D7, ANSI_CYAN),
    .tile_home = COLOR(0x87D7AF, ANSI_GREEN),
    .wall = COLOR(0xAF5F5F, ANSI_RED),
    .box_home = COLOR(0x5FD787, ANSI_GREEN),
    .goal = COLOR(0x5FD787, ANSI_GREEN),
    .pusher = COLOR(0x5FAFFF, ANSI_CYAN),
    .players = {COLOR(0xFF5F5F, ANSI_RED), COLOR(0x5FD75F, ANSI_GREEN),
                COLOR(0xFFD700, ANSI_YELLOW), COLOR(0x5FAFFF, ANSI_CYAN),
                COLOR(0xD787FF, ANSI_MAGENTA), COLOR(0xE4E4E4, ANSI_WHITE)},
    .player_names = {N_("Red"), N_("Green"), N_("Yellow"), N_("Blue"), N_("Purple"), N_("White")},
};

/* After Okabe and Ito's palette: blue against orange, never red against green. */
static const Palette color_blind = {
    SHARED_COLORS,
    .good = COLOR(0x0087FF, ANSI_CYAN),
    .bad = COLOR(0xD75F00, ANSI_MAGENTA),
    .hint = COLOR(0xD787AF, ANSI_MAGENTA),
    .reach = COLOR(0xFFFF5F, ANSI_YELLOW),
    .tile_home = COLOR(0x87D7FF, ANSI_CYAN),
    .wall = COLOR(0x808080, ANSI_BLUE),
    .box_home = COLOR(0x5FAFFF, ANSI_CYAN),
    .goal = COLOR(0x5FAFFF, ANSI_CYAN),
    .pusher = COLOR(0xEEEEEE, ANSI_WHITE),
    .players = {COLOR(0xD75F00, ANSI_RED), COLOR(0x00AF87, ANSI_GREEN),
                COLOR(0xFFFF5F, ANSI_YELLOW), COLOR(0x0087FF, ANSI_CYAN),
                COLOR(0xD787AF, ANSI_MAGENTA), COLOR(0xFFFFFF, ANSI_WHITE)},
    .player_names = {N_("Red"), N_("Green"), N_("Yellow"), N_("Blue"), N_("Purple"), N_("White")},
};

const Theme themes[THEME_COUNT] = {
    {N_("terminal"), &standard, COLOR_NONE, COLOR_NONE},
    {N_("night"), &standard, COLOR(0x121212, ANSI_BLACK), COLOR(0xD0D0D0, ANSI_WHITE)},
    {N_("paper"), &standard, COLOR(0xEEEEEE, ANSI_WHITE), COLOR(0x1C1C1C, ANSI_BLACK)},
    {N_("colour-blind"), &color_blind, COLOR_NONE, COLOR_NONE},
};

const Theme *theme_named(const char *name)
{
    for (int i = 0; i < THEME_COUNT; i++)
        if (strcasecmp(themes[i].name, name) == 0)
            return &themes[i];
    return &themes[0];
}
