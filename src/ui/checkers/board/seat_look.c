#include "ui/checkers/board/seat_look.h"

#include "base/numbers.h"
#include "base/translate.h"

static int clockwise_from_bottom(int seat)
{
    return int_wrap(seat - CHECKERS_BOTTOM_CAMP, CHECKERS_CAMPS);
}

Color seat_color(const Look *look, int seat)
{
    return look->palette->players[clockwise_from_bottom(seat)];
}

const char *seat_name(const Look *look, int seat)
{
    return _(look->palette->player_names[clockwise_from_bottom(seat)]);
}

uint32_t seat_glyph(const Look *look, int seat)
{
    static const uint32_t shapes[CHECKERS_CAMPS] = {U'●', U'▲', U'■', U'◆', U'★', U'♥'};
    const int index = clockwise_from_bottom(seat);
    return look->ascii ? (uint32_t)look->palette->player_names[index][0] : shapes[index];
}

const char *seat_place_name(int place)
{
    static const char *const names[CHECKERS_CAMPS] = {N_("1st"), N_("2nd"), N_("3rd"),
                                                      N_("4th"), N_("5th"), N_("6th")};
    return _(names[int_clamp(place, 1, CHECKERS_CAMPS) - 1]);
}

const char *level_label(CheckersLevel level)
{
    static const char *const labels[CHECKERS_LEVELS] = {[CHECKERS_BEGINNER] =
                                                            NC_("title", "beginner"),
                                                        [CHECKERS_EASY] = NC_("title", "easy"),
                                                        [CHECKERS_MEDIUM] = NC_("title", "medium"),
                                                        [CHECKERS_HARD] = NC_("title", "hard")};
    return labels[level] ? g_dpgettext2(GETTEXT_PACKAGE, "title", labels[level])
                         : checkers_level_name(level);
}

const char *name_separator(void)
{
    /* Translators: what stands between two players in a list. */
    return C_("between names", ", ");
}

const char *house_rules_name(CheckersHouseRules house)
{
    static const char *const names[] = {"", "long hops", "15 marbles", "long hops, 15 marbles"};
    return names[house & (CHECKERS_LONG_HOPS | CHECKERS_FIFTEEN_PIECES)];
}
