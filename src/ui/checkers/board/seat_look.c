#include "ui/checkers/board/seat_look.h"

#include "base/numbers.h"
#include "puzzlegames/checkers.h"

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
    return look->palette->player_names[clockwise_from_bottom(seat)];
}

uint32_t seat_glyph(const Look *look, int seat)
{
    static const uint32_t shapes[CHECKERS_CAMPS] = {U'●', U'▲', U'■', U'◆', U'★', U'♥'};
    return look->ascii ? (uint32_t)seat_name(look, seat)[0] : shapes[clockwise_from_bottom(seat)];
}

const char *seat_place_name(int place)
{
    static const char *const names[CHECKERS_CAMPS] = {"1st", "2nd", "3rd", "4th", "5th", "6th"};
    return names[int_clamp(place, 1, CHECKERS_CAMPS) - 1];
}

const char *house_rules_name(CheckersHouseRules house)
{
    static const char *const names[] = {"", "long hops", "15 marbles", "long hops, 15 marbles"};
    return names[house & (CHECKERS_LONG_HOPS | CHECKERS_FIFTEEN_PIECES)];
}
