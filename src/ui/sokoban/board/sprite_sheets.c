#include "ui/sokoban/board/sprite_sheets.h"

/* clang-format off */

/* In the two sizes that a small window uses, the player has one or two colours: each change of colour
 * costs 22 bytes on every step. */
static const char *const pixels_2[] = {
    "WWWv .... BBBd BBBd .ss. .ss.",
    "wwwv .gg. Bxxd Bood pppp pppp",
    "WvWW .gg. Bxxd Bood .pp. .pp.",
    "wvww .... dddd dddd p.p. gggg",
};

static const char *const pixels_3[] = {
    "WWWWWm ...... BBBBBd BBBBBd ..pp.. g.pp.g",
    "wwwwwm ..gg.. Bxxxbd Bxxxxd ..pp.. ..pp..",
    "mmmmmm .g..g. Bxxbxd Bxooxd pppppp pppppp",
    "WWmWWW .g..g. Bxbxxd Bxooxd .pppp. .pppp.",
    "wwmwww ..gg.. Bbxxxd Bxxxxd .pppp. .pppp.",
    "mmmmmm ...... dddddd dddddd .p..p. gp..pg",
};

static const char *const pixels_4[] = {
    "WWWWWWWm ........ BBBBBBBd BBBBBBBd ..cccc.. g.cccc.g",
    "wwwwwwwm ........ Bbxxxxbd Bbxxxxbd .cccccc. .cccccc.",
    "wwwwwwwm ...gg... Bxbxxbxd Bxxooxxd .sesses. .sesses.",
    "mmmmmmmm ..g..g.. Bxxbbxxd Bxooooxd ..ssss.. ..ssss..",
    "WWWmWWWW ..g..g.. Bxxbbxxd Bxooooxd .pppppp. .pppppp.",
    "wwwmwwww ...gg... Bxbxxbxd Bxxooxxd s.pppp.s s.pppp.s",
    "wwwmwwww ........ Bbxxxxbd Bbxxxxbd ..p..p.. g.p..p.g",
    "mmmmmmmm ........ dddddddd dddddddd .dd..dd. gdd..ddg",
};

static const char *const pixels_5[] = {
    "WWWWWWWWWm .......... BBBBBBBBBd BBBBBBBBBd ...cccc... gg.cccc.gg",
    "wwwwwwwwwm .......... Bbbbbbbbbd Bbbbbbbbbd ..cccccc.. g.cccccc.g",
    "wwwwwwwwwm ....gg.... Bbbxxxxbbd Bbxxxxxxbd ..sesses.. ..sesses..",
    "wwwwwwwwwm ...g..g... Bbxbxxbxbd Bbxxooxxbd ..ssssss.. ..ssssss..",
    "mmmmmmmmmm ..g....g.. Bbxxbbxxbd Bbxooooxbd ...ssss... ...ssss...",
    "WWWWmWWWWW ..g....g.. Bbxxbbxxbd Bbxooooxbd .pppppppp. .pppppppp.",
    "wwwwmwwwww ...g..g... Bbxbxxbxbd Bbxxooxxbd .p.pppp.p. .p.pppp.p.",
    "wwwwmwwwww ....gg.... Bbbxxxxbbd Bbxxxxxxbd .s.pppp.s. .s.pppp.s.",
    "wwwwmwwwww .......... Bbbbbbbbbd Bbbbbbbbbd ...p..p... g..p..p..g",
    "mmmmmmmmmm .......... dddddddddd dddddddddd ..dd..dd.. ggdd..ddgg",
};

static const char *const pixels_6[] = {
    "WWWWWWWWWWWm ............ BBBBBBBBBBBd BBBBBBBBBBBd ....cccc.... gg..cccc..gg",
    "wwwwwwwwwwwm ............ Bbbbbbbbbbbd Bbbbbbbbbbbd ...cccccc... g..cccccc..g",
    "wwwwwwwwwwwm ............ Bbbxxxxxxbbd Bbxxxxxxxxbd ..cccccccc.. ..cccccccc..",
    "wwwwwwwwwwwm ....gggg.... Bbxbxxxxbxbd Bbxxxooxxxbd ...sesses... ...sesses...",
    "wwwwwwwwwwwm ...gg..gg... Bbxxbxxbxxbd Bbxxooooxxbd ...ssssss... ...ssssss...",
    "mmmmmmmmmmmm ...g....g... Bbxxxbbxxxbd Bbxooooooxbd ....ssss.... ....ssss....",
    "WWWWWmWWWWWW ...g....g... Bbxxxbbxxxbd Bbxooooooxbd ..pppppppp.. ..pppppppp..",
    "wwwwwmwwwwww ...gg..gg... Bbxxbxxbxxbd Bbxxooooxxbd .pp.pppp.pp. .pp.pppp.pp.",
    "wwwwwmwwwwww ....gggg.... Bbxbxxxxbxbd Bbxxxooxxxbd .ss.pppp.ss. .ss.pppp.ss.",
    "wwwwwmwwwwww ............ Bbbxxxxxxbbd Bbxxxxxxxxbd ...pppppp... ...pppppp...",
    "wwwwwmwwwwww ............ Bbbbbbbbbbbd Bbbbbbbbbbbd ...pp..pp... g..pp..pp..g",
    "mmmmmmmmmmmm ............ dddddddddddd dddddddddddd ..ddd..ddd.. ggddd..dddgg",
};

static const uint_least32_t *const unicode_1[] = {
    U"▒▒ ▗▖ [] <> ▟▙ ▟▙",
};

static const uint_least32_t *const unicode_2[] = {
    U"▒▒▒▒  ╭╮  ┌──┐ ╔══╗ ▗▟▙▖ ▗▟▙▖",
    U"▒▒▒▒  ╰╯  └──┘ ╚══╝  ▞▚  (▞▚)",
};

static const uint_least32_t *const unicode_3[] = {
    U"▒▒▒▒▒▒        ┌────┐ ╔════╗   ██   ╭ ██ ╮",
    U"▒▒▒▒▒▒   ()   │ >< │ ║ () ║ ▀▀██▀▀ ▀▀██▀▀",
    U"▒▒▒▒▒▒        └────┘ ╚════╝  █▀▀█  ╰█▀▀█╯",
};

static const uint_least32_t *const unicode_4[] = {
    U"▒▒▒▒▒▒▒▒          ┌──────┐ ╔══════╗   ▄██▄   ╭ ▄██▄ ╮",
    U"▒▒▒▒▒▒▒▒   ╭──╮   │  ╲╱  │ ║ ╭──╮ ║   ▀██▀     ▀██▀  ",
    U"▒▒▒▒▒▒▒▒   ╰──╯   │  ╱╲  │ ║ ╰──╯ ║ ▄▀████▀▄ ▄▀████▀▄",
    U"▒▒▒▒▒▒▒▒          └──────┘ ╚══════╝  ▄█  █▄  ╰▄█  █▄╯",
};

static const uint_least32_t *const ascii_1[] = {
    U"## () [] <> @@ @)",
};

static const uint_least32_t *const ascii_2[] = {
    U"####  ::  |\\/| |**| _@@_ _@@_",
    U"####  ::  |/\\| |**|  /\\  (/\\)",
};

static const uint_least32_t *const ascii_3[] = {
    U"######        +----+ +====+   @@     @@  ",
    U"######   ()   | >< | | ** |  /||\\  (/||\\)",
    U"######        +----+ +====+   /\\     /\\  ",
};

static const uint_least32_t *const ascii_4[] = {
    U"########          +------+ +======+    @@       @@   ",
    U"########   .--.   |  \\/  | | **** |  --||--  (--||--)",
    U"########   `--'   |  /\\  | | **** |    ||    (  ||  )",
    U"########          +------+ +======+   /  \\     /  \\  ",
};

/* clang-format on */

const char *const *const pixel_sheets[] = {[2] = pixels_2, pixels_3, pixels_4, pixels_5, pixels_6};
const uint_least32_t *const *const unicode_sheets[] = {
    [1] = unicode_1, unicode_2, unicode_3, unicode_4};
const uint_least32_t *const *const ascii_sheets[] = {[1] = ascii_1, ascii_2, ascii_3, ascii_4};
