#include "net/protocol/wire_board.h"

#include "base/memory.h"
#include "base/str.h"
#include "net/protocol/wire.h"

#include <glib.h>

enum { LONGEST_SAFE_PATH = 41, FAR_OFF_THE_BOARD = 1000 };
static const double seconds_a_hop = 0.5;
static const double seconds_a_move = 0.3;

CheckersSeats wire_seats(int players)
{
    static const CheckersSeats seats[WIRE_ROOM_SIZE + 1] = {
        [2] = {2, {0, 3}},
        [3] = {3, {0, 2, 4}},
        [4] = {4, {0, 1, 3, 4}},
        [6] = {6, {0, 1, 2, 3, 4, 5}},
    };
    return seats[players >= 0 && players <= WIRE_ROOM_SIZE ? players : 0];
}

const char *wire_seat_name(int seat)
{
    static const char *const names[CHECKERS_CAMPS] = {"A", "B", "C", "D", "E", "F"};
    return names[seat];
}

int wire_read_seat(const char *word)
{
    for (int seat = 0; seat < CHECKERS_CAMPS; seat++)
        if (g_str_equal(word, wire_seat_name(seat)))
            return seat;
    return CHECKERS_NONE;
}

static bool read_coordinate(const char *word, int *value)
{
    const bool negative = *word == '-';
    if (!str_to_int(word + negative, 0, FAR_OFF_THE_BOARD, value))
        return false;
    *value *= negative ? -1 : 1;
    return true;
}

WirePath wire_read_path(const char *text, CheckersPath *path)
{
    WirePath result = WIRE_PATH_WHOLE;
    int hole = CHECKERS_NONE;
    char words[2][16];
    path->length = 0;
    while (wire_next_word(&text, words[0], sizeof words[0])) {
        int x, y;
        wire_next_word(&text, words[1], sizeof words[1]);
        if (!read_coordinate(words[0], &x) || !read_coordinate(words[1], &y))
            return WIRE_PATH_UNREADABLE;
        hole = checkers_hole_at_axial(x, y);
        if (hole != CHECKERS_NONE && path->length < CHECKERS_MAX_PATH)
            path->holes[path->length++] = (uint8_t)hole;
        else if (path->length > 0)
            result = WIRE_PATH_ENDS_ONLY;
        else
            return WIRE_PATH_UNREADABLE;
    }
    if (hole == CHECKERS_NONE)
        return WIRE_PATH_UNREADABLE;
    if (result == WIRE_PATH_ENDS_ONLY)
        *path = (CheckersPath){2, {path->holes[0], (uint8_t)hole}};
    return result;
}

void wire_write_path(const CheckersPath *path, Text *text)
{
    for (int i = 0; i < path->length; i++)
        text_addf(text, "%s%d %d", i > 0 ? " " : "", checkers_x(path->holes[i]),
                  checkers_y(path->holes[i]));
}

bool wire_path_is_safe(const CheckersPath *path)
{
    g_auto(Text) text = {0};
    wire_write_path(path, &text);
    return text.length <= LONGEST_SAFE_PATH;
}

/* A chain may stop after any hop: of those stops that are safe, take the one nearest to home. */
CheckersMove wire_safe_move(const Checkers *game, CheckersMove move)
{
    CheckersPath path;
    if (!checkers_find_path(game, move.from, move.to, &path) || wire_path_is_safe(&path))
        return move;
    const int tip = checkers_tip(checkers_target(checkers_turn(game)));
    move.to = path.holes[1];
    for (path.length = 3; wire_path_is_safe(&path); path.length++) {
        const uint8_t stop = path.holes[path.length - 1];
        if (checkers_distance(stop, tip) <= checkers_distance(move.to, tip))
            move.to = stop;
    }
    return move;
}

double wire_path_seconds(const CheckersPath *path)
{
    return seconds_a_hop * (path->length - 1) + seconds_a_move;
}
