#include "ui/checkers/local/local_game.h"

#include "base/memory.h"
#include "ui/checkers/board/seat_look.h"

#include <glib.h>
#include <string.h>

static const char lineup_key[] = "players";

/* The same opponents share a record, whoever sits where. */
static void set_record_key(Session *session, Lineup lineup)
{
    Lineup sorted = {0};
    for (int player = LINEUP_PERSON; player < CHECKERS_LEVELS; player++) {
        for (int i = 0; i < lineup.count; i++) {
            if (lineup.players[i] == player)
                sorted.players[sorted.count++] = player;
        }
    }
    g_auto(Text) key = {0};
    lineup_write(&sorted, &key);
    document_set(&session->details, DETAIL_RECORD, text_string(&key));
}

Session *local_game_new(const Lineup *lineup)
{
    const CheckersSeats seats = checkers_usual_seats(lineup->count);
    Session *session = session_new(checkers_game_new(&seats, CHECKERS_FAIR), checkers_rules.name);
    g_auto(Text) text = {0};
    lineup_write(lineup, &text);
    document_set(&session->details, lineup_key, text_string(&text));
    text_cut(&text, 0);
    lineup_describe(lineup, &text);
    document_set(&session->details, DETAIL_TITLE, text_string(&text));
    set_record_key(session, *lineup);
    return session;
}

bool local_game_lineup(const Session *session, Lineup *lineup, Error *error)
{
    if (!lineup_read(lineup, document_get(&session->details, lineup_key, ""), error))
        return false;
    const CheckersSeats usual = checkers_usual_seats(lineup->count);
    if (memcmp(&usual, checkers_seats(game_state(session->game)), sizeof usual) != 0)
        return error_set(error, "its players do not fit its seats");
    return true;
}

bool local_game_must_pass(const Checkers *position)
{
    CheckersMove moves[CHECKERS_MAX_MOVES];
    return !checkers_is_over(position) && checkers_list_moves(position, moves) == 0;
}

bool local_game_awaits_person(const Checkers *position, const Lineup *lineup)
{
    return !checkers_is_over(position) &&
           lineup_player_in(lineup, checkers_turn(position)) == LINEUP_PERSON &&
           !local_game_must_pass(position);
}

bool local_game_undo(Game *game, const Lineup *lineup)
{
    const size_t played = game_history_played(game);
    while (game_undo(game)) {
        if (local_game_awaits_person(game_state(game), lineup))
            return true;
    }
    game_seek(game, played);
    return false;
}

bool local_game_redo(Game *game, const Lineup *lineup)
{
    const size_t played = game_history_played(game);
    while (game_redo(game)) {
        if (local_game_awaits_person(game_state(game), lineup))
            break;
    }
    return game_history_played(game) > played;
}

int local_game_winner(const Checkers *position)
{
    const CheckersSeats ranking = checkers_ranking(position);
    const bool is_decided =
        checkers_is_over(position) || checkers_status(position, ranking.seats[0]) == CHECKERS_HOME;
    return is_decided && checkers_place(position, ranking.seats[1]) > 1 ? ranking.seats[0]
                                                                        : CHECKERS_NONE;
}

void local_game_write_ranking(const Checkers *position, const Look *look, Text *text)
{
    const CheckersSeats ranking = checkers_ranking(position);
    for (int i = 0; i < ranking.count; i++) {
        const int seat = ranking.seats[i];
        text_addf(text, "%s  ", seat_place_name(checkers_place(position, seat)));
        char glyph[8];
        text_add_bytes(text, glyph, (size_t)g_unichar_to_utf8(seat_glyph(look, seat), glyph));
        text_addf(text, " %-6s ", seat_name(look, seat));
        if (checkers_status(position, seat) == CHECKERS_HOME)
            text_addf(text, "%3d moves\n", checkers_turns_taken(position, seat));
        else
            text_addf(text, "%4d home\n", checkers_pieces_home(position, seat));
    }
}
